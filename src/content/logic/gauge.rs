//! The bars and counters that show variables.

use schemars::JsonSchema;
use serde::Deserialize;

use super::variables::Variables;
use super::{Value, VarId};
use crate::content::text::SourcePath;
use crate::content::{Colour, Font};

const MOST_GAUGES: usize = 16;
const USUAL_COLOUR: Colour = Colour::hex(0x8cc8fc);

#[derive(Clone, Debug)]
pub(crate) struct Gauge {
    pub variable: VarId,
    pub title: String,
    /// With none it is a counter.
    pub limit: Option<Limit>,
    pub colour: Colour,
    pub condition: Option<VarId>,
}

/// The value at which a bar is full.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Fixed(f64),
    Variable(VarId),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Gauge")]
pub(crate) struct GaugeFile {
    /// The variable that it shows.
    #[schemars(extend("names" = "variable"))]
    var: String,
    /// The words beside it.
    #[serde(default)]
    title: String,
    /// The number, or the variable, at which its bar is full. With none, it is a counter.
    max: Option<Value>,
    /// The colour of its bar or its figures.
    colour: Option<Colour>,
    /// A variable that hides it while that is 0 or `false`.
    #[schemars(extend("names" = "variable"))]
    r#if: Option<String>,
}

impl GaugeFile {
    /// Resolves the `gauges` of the record at `at`.
    pub fn resolve_all(all: &[Self], variables: &Variables, font: &Font, at: &SourcePath) -> Vec<Gauge> {
        at.each("gauges", all).for_each(|(file, at)| font.check_letters(&file.title, &at.field("title")));
        at.field("gauges")
            .require(all.len() <= MOST_GAUGES, format_args!("there may be at most {MOST_GAUGES}"));
        at.resolve_each("gauges", all, |file, at| file.resolve(variables, at))
    }

    fn resolve(&self, variables: &Variables, at: &SourcePath) -> Option<Gauge> {
        let named = |name: &str, field: &'static str| variables.named(name, true, &at.field(field));
        let number = |name: &str, field: &'static str| variables.named_number(name, &at.field(field));
        let limit = match &self.max {
            None => None,
            Some(Value::Text(name)) => Some(Limit::Variable(number(name, "max")?)),
            Some(value) => {
                let most = value.number().unwrap_or_default();
                at.field("max").require(most > 0.0, "this must be more than 0");
                Some(Limit::Fixed(most))
            }
        };
        Some(Gauge {
            variable: if limit.is_some() { number(&self.var, "var") } else { named(&self.var, "var") }?,
            title: self.title.clone(),
            limit,
            colour: self.colour.unwrap_or(USUAL_COLOUR),
            condition: self.r#if.as_ref().and_then(|name| named(name, "if")),
        })
    }
}
