//! The part of Rhai that a game can use. It starts from nothing, and adds only what gives the same result on every
//! platform, so there is no way to a file, the clock or the network.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicStringPackage,
    LogicPackage, MoreStringPackage, Package,
};
use rhai::{Dynamic, Engine, EvalAltResult, ParseError, ParseErrorType, Token};

/// The most steps that one expression may take, with all that it calls.
pub const MOST_STEPS: u64 = 100_000;
pub const DEEPEST_CALLS: usize = 16;
const DEEPEST_NESTING: usize = 48;
/// The most elements in an array or a map, with those inside them, and the most bytes of text.
pub const LARGEST_VALUE: usize = 1024;
const MOST_LOCALS: usize = 256;
/// The two names by which a script reaches the variables of the stage and of the game.
pub const HOLDERS: [&str; 2] = ["stage", "game"];

pub static PARSER: LazyLock<Engine> = LazyLock::new(engine);

/// The name and the number of arguments of each function that the language has, with no world. A property is a
/// function whose name starts `get$`.
pub static OWN_FUNCTIONS: LazyLock<BTreeSet<(String, usize)>> = LazyLock::new(|| {
    let signature = |info: rhai::FuncInfo| Some((info.metadata.name.to_string(), info.metadata.num_params));
    PARSER.collect_fn_metadata(None, signature, true).into_iter().chain([("type_of".to_owned(), 1)]).collect()
});

pub fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    let packages = [
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
        MoreStringPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMapPackage::new().as_shared_module(),
    ];
    packages.into_iter().for_each(|package| _ = engine.register_global_module(package));
    add_mathematics(&mut engine);
    engine
        .set_max_operations(MOST_STEPS)
        .set_max_call_levels(DEEPEST_CALLS)
        .set_max_expr_depths(DEEPEST_NESTING, DEEPEST_NESTING)
        .set_max_variables(MOST_LOCALS)
        .set_max_string_size(LARGEST_VALUE)
        .set_max_array_size(LARGEST_VALUE)
        .set_max_map_size(LARGEST_VALUE)
        .set_fail_on_invalid_map_property(true)
        .set_allow_anonymous_fn(false);
    // A power of a fraction is the platform's own. A function that is a value can hold data that no limit counts.
    for symbol in ["**", "**=", "eval", "Fn", "call", "curry", "print", "debug"] {
        engine.disable_symbol(symbol);
    }
    #[expect(deprecated, reason = "Rhai marks it so to say that it may change")]
    engine.on_parse_token(|token, _, _| match token {
        Token::Reserved(word) if *word == "spawn" => Token::Identifier(word),
        other => other,
    });
    engine
}

fn number(value: &Dynamic) -> Result<f64, Box<EvalAltResult>> {
    let whole = || value.as_int().map(|number| number as f64);
    value.as_float().or_else(|_| whole()).map_err(|_| "this needs a number".into())
}

/// Each takes whole numbers and fractions alike.
fn add_mathematics(engine: &mut Engine) {
    let of_one =
        [("sin", libm::sin as fn(_) -> _), ("cos", libm::cos), ("sqrt", libm::sqrt), ("to_float", f64::from)];
    for (name, function) in of_one {
        engine.register_fn(name, move |a: Dynamic| number(&a).map(function));
    }
    let roundings = [("floor", libm::floor as fn(_) -> _), ("ceil", libm::ceil), ("round", libm::round)];
    for (name, function) in roundings {
        engine.register_fn(name, move |a: Dynamic| number(&a).map(|a| function(a) as i64));
    }
    let of_two = [("atan2", libm::atan2 as fn(_, _) -> _), ("hypot", libm::hypot), ("pow", libm::pow)];
    for (name, function) in of_two {
        engine.register_fn(name, move |a: Dynamic, b: Dynamic| {
            number(&a).and_then(|a| Ok(function(a, number(&b)?)))
        });
    }
    engine.register_fn("clamp", |value: Dynamic, least: Dynamic, most: Dynamic| {
        let (at, from, to) = (number(&value)?, number(&least)?, number(&most)?);
        let clamped = if at < from {
            least
        } else if at > to {
            most
        } else {
            value.clone()
        };
        if value.is_float() { number(&clamped).map(Dynamic::from) } else { Ok(clamped) }
    });
}

/// Whether a variable can have this name.
pub fn is_name(name: &str) -> bool {
    rhai::is_valid_identifier(name)
        && !HOLDERS.contains(&name)
        && PARSER.compile(format!("let {name};")).is_ok()
}

/// What is wrong with some Rhai, and what to do about it.
pub fn explain(error: &ParseError, source: &str) -> (String, Option<String>) {
    let help = match error.err_type() {
        ParseErrorType::BadInput(_) if source.contains("**") => Some("write a power as `pow(a, b)`"),
        ParseErrorType::BadInput(_) if source.contains('\'') => Some("write text between backticks"),
        _ if ["print(", "debug("].iter().any(|call| source.contains(call)) => Some("show a value with `say`"),
        ParseErrorType::ExprTooDeep => Some("give a part of it a function of its own"),
        _ if !source.is_ascii() => Some("Rhai needs plain quotes, minus signs and spaces"),
        _ => None,
    };
    (sentence(error.err_type().to_string()), help.map(str::to_owned))
}

/// One of Rhai's messages, in the style of the others.
pub fn sentence(mut message: String) -> String {
    message.get_mut(..1).map(str::make_ascii_lowercase);
    message
}
