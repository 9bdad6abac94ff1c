use crate::api::request::{Input, Job, Outcome, Record, Request, RequestError, Stop, options};
use crate::api::verify;
use crate::language::msg;
use crate::model::Verdict;

options! {
    /// Whether the proofs of a record's steps hold.
    Verify {}
}

impl Job for Verify {
    type Record = Record<Verdict>;

    fn run(request: &Request<Self>, _: Stop) -> Result<Self::Record, RequestError> {
        let Input::Text(record) = request.source.input()? else {
            return Err(RequestError::new(msg!("verify-needs-text")));
        };
        let puzzle = verify::read(record).map_err(RequestError::new)?;
        let verdict = verify::verify_from(&puzzle, record, request.caller.language()).map_err(RequestError::new)?;
        Ok(Record::new(puzzle, verdict))
    }
}

impl Outcome for Verdict {
    fn is_negative(&self) -> bool {
        matches!(self, Self::Rejected { .. })
    }
}
