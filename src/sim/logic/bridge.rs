//! Gives Rhai the world.
//!
//! Rhai's functions cannot borrow, so while it runs the world is moved to where they can find it.

use std::any::TypeId;
use std::cell::{Cell, RefCell};

use rhai::{AST, Dynamic, Engine, EvalAltResult, Module, Scope};
use strum::VariantArray;

use super::operands::{Arguments, array_of};
use crate::content::Library;
use crate::content::code::language::{self, HOLDERS};
use crate::content::logic::{Fact, Function, Property, Slot, Subject, Value};
use crate::sim::{Director, World};

type Outcome<T> = Result<T, Box<EvalAltResult>>;

thread_local! {
    static LENT: RefCell<Option<Box<World>>> = const { RefCell::new(None) };
    /// How many steps Rhai has taken in its present run.
    static STEPS: Cell<u64> = const { Cell::new(0) };
}

/// What `stage` and `game` are.
#[derive(Clone, Copy)]
struct Shared;

impl Director<'_> {
    /// Runs some Rhai, and also says how many steps it took.
    pub(super) fn run_rhai(&mut self, ast: &AST, scope: &mut Scope) -> (Outcome<Dynamic>, usize) {
        let arena = self.arena().clone();
        let engine = arena.rhai.get_or_init(|| engine_for(&arena.stage.library));
        let outcome = self.lend(&LENT, || engine.eval_ast_with_scope(scope, ast));
        (outcome, STEPS.take() as usize)
    }
}

fn reading<T>(read: impl FnOnce(&World) -> T) -> Outcome<T> {
    LENT.with_borrow(|world| world.as_deref().map(read)).ok_or_else(|| "there is no world".into())
}

fn directing<T>(direct: impl FnOnce(&mut Director) -> Result<T, String>) -> Outcome<T> {
    LENT.with_borrow_mut(|world| {
        let world = world.as_deref_mut().ok_or("there is no world")?;
        let stage = world.stage().clone();
        Ok(direct(&mut Director::new(world, &stage))?)
    })
}

fn engine_for(library: &Library) -> Engine {
    let mut engine = language::engine();
    engine.on_progress(|steps| {
        STEPS.set(steps);
        None
    });
    let mut holders = Module::new();
    HOLDERS.into_iter().for_each(|name| _ = holders.set_var(name, Shared));
    engine
        .register_global_module(holders.into())
        .register_type_with_name::<Shared>("stage")
        .register_type_with_name::<Subject>("body")
        .register_fn("==", |one: Subject, other: Subject| one == other)
        .register_fn("!=", |one: Subject, other: Subject| one != other)
        .register_fn("to_string", |it: &mut Subject| {
            reading(|world| world.words_for(Value::Body(*it)).to_string())
        });
    for &property in Property::VARIANTS {
        add_slot(&mut engine, property.into(), Slot::Property(property), |it: &Subject| *it);
    }
    for &fact in Fact::VARIANTS {
        add_slot(&mut engine, fact.into(), Slot::Fact(fact), |_: &Shared| Subject::NOBODY);
    }
    for (id, variable) in library.words.variables.all() {
        if variable.scope.is_shared() {
            add_slot(&mut engine, &variable.name, Slot::Variable(id), |_: &Shared| Subject::NOBODY);
        } else {
            add_slot(&mut engine, &variable.name, Slot::Variable(id), |it: &Subject| *it);
        }
    }
    for &function in Function::VARIANTS {
        for arity in function.arities() {
            let anything = vec![TypeId::of::<Dynamic>(); arity];
            engine.register_raw_fn(function.name(), anything, move |_, given| {
                directing(|it| call(it, function, given))
            });
        }
    }
    library.words.scripts.install(&mut engine);
    engine
}

fn add_slot<T: Clone + Send + Sync + 'static>(
    engine: &mut Engine,
    name: &str,
    slot: Slot,
    subject: fn(&T) -> Subject,
) {
    engine.register_get_set(
        name,
        move |it: &mut T| reading(|world| -> Dynamic { world.read(subject(it), slot).into() }),
        move |it: &mut T, value: Dynamic| {
            directing(|director| director.write(subject(it), slot, (&value).try_into()?))
        },
    );
}

fn call(director: &mut Director, function: Function, given: &mut [&mut Dynamic]) -> Result<Dynamic, String> {
    let first = usize::from(function.is_for_bodies());
    let arguments: Arguments =
        given[first..].iter().map(|value| Value::try_from(&**value)).collect::<Result<_, _>>()?;
    if function == Function::All {
        return director.all(&arguments).map(array_of);
    }
    if !function.is_for_bodies() {
        return director.direct(function, &arguments).map(Into::into);
    }
    let bodies = director.bodies_in(given[0])?;
    bodies.into_iter().try_for_each(|it| director.do_to(it, function, &arguments)).map(|()| Dynamic::UNIT)
}
