use crate::api::request::{Job, Request, RequestError, Stop, options};
use crate::api::solver::Solver;
use crate::engines;
use crate::language::Language;
use crate::model::{Pipeline, Step, Technique, TechniqueSet};
use crate::show::LessonRecord;

options! {
    /// Every technique, with its lesson.
    Techniques {
        /// List only these.
        id: Option<TechniqueSet>,
        /// The order in which techniques are tried.
        pipeline: Option<Pipeline>,
    }
}

impl Job for Techniques {
    type Record = Vec<LessonRecord>;

    fn run(request: &Request<Self>, _: Stop) -> Result<Self::Record, RequestError> {
        let Self { id, pipeline } = request.job;
        let names_one = id.is_some_and(|named| named.iter().count() == 1);
        let mut listed =
            if names_one { Technique::ALL.to_vec() } else { engines::pipeline_order(pipeline.unwrap_or_default()) };
        // Several of the SE scale's passes may name one technique.
        let mut wanted = request.techniques.allowed() & id.unwrap_or(TechniqueSet::ALL);
        listed.retain(|&technique| {
            let is_wanted = wanted.contains(technique);
            wanted = wanted - technique.into();
            is_wanted
        });
        Ok(listed.into_iter().map(|technique| LessonRecord::new(technique, request.caller.language())).collect())
    }
}

/// The step of a lesson is found afresh, so that it shows just what the solver says.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) fn example(technique: Technique, language: &Language) -> Option<Step> {
    let solver = Solver::new().language(language.clone()).techniques(technique.into());
    match technique {
        Technique::Guess => solver.explain(&technique.example().parse().ok()?).ok()?.steps.into_iter().next(),
        _ => engines::lesson(technique, &solver.0.style, &|| false),
    }
}
