//! Rules and commands as they are written.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::Value;
use super::coordinates::Coordinates;
use crate::content::text::values::{Point, Ranges, Span, Whole};
use crate::input::Button;
use crate::physics::Facing;

#[skip_serializing_none]
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Rule")]
pub(crate) struct RuleFile {
    /// The bodies that each have this rule for their own.
    #[schemars(extend("names" = "group"))]
    pub r#for: Option<String>,
    /// What sets it off.
    pub when: TriggerFile,
    /// What must also be so.
    #[schemars(example = &"\"true\"", extend("format" = "code"))]
    pub r#if: Option<String>,
    /// Whether it acts each time, and not only the first.
    pub repeat: Option<bool>,
    /// What it does, in order.
    pub then: Vec<CommandFile>,
}

#[skip_serializing_none]
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Trigger")]
pub(crate) enum TriggerFile {
    /// A player, or the rule's own body, comes into this region.
    #[schemars(example = &"Enter(x: (0, 64))")]
    Enter { x: Option<Span>, y: Option<Span>, z: Option<Span> },
    /// A player, or the rule's own body, goes out of this region.
    #[schemars(example = &"Leave(x: (0, 64))")]
    Leave { x: Option<Span>, y: Option<Span>, z: Option<Span> },
    /// A player presses a button in this region, or beside the rule's own body.
    Press { button: Button, prompt: Option<String>, x: Option<Span>, y: Option<Span>, z: Option<Span> },
    /// This wave, counted from 1, has begun.
    #[schemars(extend("names" = "wave"))]
    WaveStarted(usize),
    /// This wave, counted from 1, is beaten.
    #[schemars(extend("names" = "wave"))]
    WaveBeaten(usize),
    /// The objects of this name are beaten, broken or taken.
    #[schemars(extend("names" = "object"))]
    Gone(String),
    /// The stage begins, or the rule's own body comes into it.
    Begin,
    /// This many ticks have passed.
    Tick(u32),
    /// Each time that this many ticks have passed.
    #[schemars(example = &"Every(60)")]
    Every(Whole<1, 1_000_000>),
    /// This comes to be so.
    #[schemars(example = &"Is(\"tick > 60\")", extend("format" = "code"))]
    Is(String),
    /// The rule's own body comes to touch one of these.
    #[schemars(extend("names" = "group"))]
    Touch(String),
    /// A body is hit.
    Hit,
    /// A body lands a blow.
    Hits,
    /// A body blocks a blow.
    Blocks,
    /// A body comes down on a floor.
    Lands,
    /// A body is beaten, broken or lost down a pit.
    Beaten,
    /// A thing is picked up or collected.
    Taken,
}

#[skip_serializing_none]
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Command")]
pub(crate) enum CommandFile {
    /// Shows a line of text while play goes on.
    #[schemars(example = &"Say(\"Hello!\")")]
    Say(String),
    /// Sinks these into the floor and removes them.
    #[schemars(extend("names" = "object"))]
    Open(String),
    /// Sets these going along their paths.
    #[schemars(extend("names" = "lift"))]
    Start(String),
    /// Halts these on their paths.
    #[schemars(extend("names" = "lift"))]
    Stop(String),
    /// Makes a body at a fixed place.
    #[schemars(extend("names" = "kind"))]
    Drop { kind: String, at: Point },
    /// Makes a body, and gives it commands of its own.
    Spawn {
        #[schemars(extend("names" = "kind"))]
        kind: String,
        at: Option<Coordinates>,
        #[serde(default)]
        then: Vec<CommandFile>,
    },

    /// Gives a variable a value.
    #[schemars(example = &"Set(\"counter\", 1)")]
    Set(#[schemars(extend("format" = "code"))] String, Value),
    /// Runs some Rhai, such as a call of a script's function.
    #[schemars(example = &"Run(\"shake(10)\")", extend("format" = "code"))]
    Run(String),
    /// Waits for this many ticks.
    #[schemars(example = &"Wait(60)")]
    Wait(Value),
    /// Waits until this is so.
    #[schemars(example = &"Until(\"wave == 0\")", extend("format" = "code"))]
    Until(String),
    /// Does one list or the other.
    #[schemars(example = &"If(is: \"wave == 0\", then: [])")]
    If {
        #[schemars(example = &"\"true\"", extend("format" = "code"))]
        is: String,
        then: Vec<CommandFile>,
        #[serde(default)]
        r#else: Vec<CommandFile>,
    },
    /// Does a list so many times, while something is so, or for ever.
    #[schemars(example = &"Repeat(times: 3, then: [])")]
    Repeat {
        times: Option<Value>,
        #[schemars(example = &"\"true\"", extend("format" = "code"))]
        r#while: Option<String>,
        then: Vec<CommandFile>,
    },
    /// Starts a list, and goes on without waiting for it.
    Meanwhile(Vec<CommandFile>),
    /// Does a list while players and enemies stand by. It can be skipped.
    Cutscene(Vec<CommandFile>),

    /// Brings these back from hiding.
    #[schemars(extend("names" = "group"))]
    Show(String),
    /// Takes these out of sight and out of reach.
    #[schemars(extend("names" = "group"))]
    Hide(String),
    /// Takes these away for good.
    #[schemars(extend("names" = "group"))]
    Remove(String),
    /// Puts bodies at a place at once.
    Teleport {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        to: Coordinates,
    },
    /// Slides bodies straight to a place, and waits for them.
    Move {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        to: Coordinates,
        speed: Option<Value>,
    },
    /// Has fighters find their way to a place, and waits for them.
    Walk {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        to: Coordinates,
        run: Option<bool>,
    },
    /// Turns bodies one way.
    Turn {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        way: Facing,
    },
    /// Turns bodies toward another.
    #[schemars(example = &"Face(toward: \"player\")")]
    Face {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        #[schemars(extend("names" = "who"))]
        toward: String,
    },
    /// Has fighters make a move, and waits for them.
    #[schemars(example = &"Act(move: \"jab\")")]
    Act {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        #[schemars(extend("names" = "move"))]
        r#move: String,
    },
    /// Shows an animation in place of standing still, or with none stops that.
    Animate {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        #[schemars(extend("names" = "animation"))]
        animation: Option<String>,
    },
    /// Colours bodies, or with no colour stops that.
    Tint {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        #[schemars(example = &r##""#c83430""##, extend("format" = "colour"))]
        colour: Option<String>,
    },
    /// Takes health, and with `launch` knocks down.
    Hurt {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        damage: Value,
        launch: Option<(Value, Value)>,
    },
    /// Gives health.
    Heal {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        health: Value,
    },
    /// Keeps blows off fighters for a time.
    Protect {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        ticks: Value,
    },
    /// Gives bodies a speed.
    Launch {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        #[schemars(example = &"(2, 0, 0)", extend("format" = "point"))]
        speed: Coordinates,
    },
    /// Pushes bodies on each tick for a time, and waits for that.
    Wind {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        area: Option<Ranges>,
        #[schemars(example = &"(2, 0, 0)", extend("format" = "point"))]
        speed: Coordinates,
        ticks: Value,
    },
    /// Has bodies let fly a new one.
    Shoot {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        #[schemars(extend("names" = "kind"))]
        kind: String,
        #[schemars(example = &"(16, 0, 24)", extend("format" = "point"))]
        at: Coordinates,
        #[schemars(example = &"(2, 0, 0)", extend("format" = "point"))]
        speed: Coordinates,
    },
    /// Takes some buttons away from fighters, or all.
    Hold {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        #[schemars(example = &"\"jump\"")]
        buttons: Option<String>,
    },
    /// Gives them back.
    #[schemars(extend("names" = "group"))]
    Free(String),
    /// Puts fighters on a team.
    Join {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        #[schemars(extend("names" = "team"))]
        team: String,
    },
    /// Turns fighters into another kind.
    #[schemars(extend("names" = "enemy"))]
    Become {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        kind: String,
    },
    /// Puts a new thing in fighters' hands, or a mount under them.
    #[schemars(extend("names" = "carried"))]
    Give {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        kind: String,
    },
    /// Has these let go of what they hold, and get off what they ride.
    #[schemars(extend("names" = "group"))]
    Disarm(String),
    /// Unlocks a move for players.
    #[schemars(example = &"Teach(who: \"players\", move: \"dive\")")]
    Teach {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        #[schemars(extend("names" = "lesson"))]
        r#move: String,
    },

    /// Starts this wave, counted from 1, even if it was beaten.
    #[schemars(extend("names" = "wave"))]
    StartWave(Value),
    /// Clears the stage.
    Clear,
    /// Loses the stage.
    Fail,
    /// Goes straight to another stage.
    GoTo {
        #[schemars(extend("names" = "stage"))]
        stage: String,
        at: Option<(Value, Value)>,
    },
    /// Saves the game.
    Save,
    /// Pans the view to a place, and waits for it.
    Look { at: Coordinates, speed: Option<Value> },
    /// Has the view scroll right by itself, or at 0 hold still.
    Scroll(Value),
    /// Gives the view back to the players, and waits for it.
    Follow,
    /// Shakes the view for this many ticks.
    #[schemars(example = &"Shake(20)")]
    Shake(Value),
    /// Covers the stage with a colour, by a share from 0 to 1, and waits for that.
    Fade {
        to: Value,
        ticks: Option<Value>,
        #[schemars(example = &r##""#c83430""##, extend("format" = "colour"))]
        colour: Option<String>,
    },
    /// Plays a sound.
    #[schemars(extend("names" = "sound"))]
    Sound(String),
    /// Changes the music, or with `None` stops it.
    #[schemars(extend("names" = "music"))]
    Music(Option<String>),
    /// Stops play to show a page of dialogue, and any choices.
    Talk {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        name: Option<String>,
        text: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        choices: Vec<ChoiceFile>,
    },
    /// Stops play to offer wares until the player leaves.
    Shop {
        #[schemars(extend("names" = "who"))]
        who: Option<String>,
        name: Option<String>,
        text: String,
        wares: Vec<ChoiceFile>,
    },
}

#[skip_serializing_none]
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Choice")]
pub(crate) struct ChoiceFile {
    /// Its line in the list.
    pub text: String,
    /// What the speaker says while it is pointed at.
    pub about: Option<String>,
    /// What it costs, in coins.
    pub price: Option<Value>,
    /// What must be so for it to be offered.
    #[schemars(example = &"\"true\"", extend("format" = "code"))]
    pub r#if: Option<String>,
    /// What choosing it does.
    #[serde(default)]
    pub then: Vec<CommandFile>,
}
