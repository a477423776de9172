//! A self-play game as a line of text, such as `5-5:31? 5-1:-12 ... 3-3:W`.
//!
//! Each move is followed by the search's score for its player before it (`W`, `D` or `L` if proven),
//! and by `?` if the move was random and not the search's.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use sttt_engine::Score;
use sttt_engine::network::CENTI_PER_LOGIT;
use sttt_rules::Move;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Label {
    Won,
    Drawn,
    Lost,
    Estimate(i16),
}

impl Label {
    /// The logit of the expected points.
    pub(crate) fn logit(self) -> f32 {
        match self {
            Self::Won => f32::INFINITY,
            Self::Drawn => 0.0,
            Self::Lost => f32::NEG_INFINITY,
            Self::Estimate(centi) => f32::from(centi) / CENTI_PER_LOGIT as f32,
        }
    }
}

impl From<Score> for Label {
    fn from(score: Score) -> Self {
        match score {
            Score::Win { .. } => Self::Won,
            Score::Draw => Self::Drawn,
            Score::Loss { .. } => Self::Lost,
            Score::Estimate { centi } => Self::Estimate(centi),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    pub(crate) played: Move,
    pub(crate) label: Label,
    pub(crate) random: bool,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.played)?;
        match self.label {
            Label::Won => f.write_str("W"),
            Label::Drawn => f.write_str("D"),
            Label::Lost => f.write_str("L"),
            Label::Estimate(centi) => write!(f, "{centi}"),
        }?;
        f.write_str(if self.random { "?" } else { "" })
    }
}

impl FromStr for Turn {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (played, label) =
            text.split_once(':').with_context(|| format!("{text} has no score"))?;
        let random = label.ends_with('?');
        let label = match label.trim_end_matches('?') {
            "W" => Label::Won,
            "D" => Label::Drawn,
            "L" => Label::Lost,
            centi => {
                Label::Estimate(centi.parse().with_context(|| format!("{text} has a bad score"))?)
            }
        };
        Ok(Self { played: played.parse()?, label, random })
    }
}
