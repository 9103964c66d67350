//! The ideas that the packs are about, and which of them an argument needs.

use serde::Serialize;
use tsify::Tsify;

use super::Account;
use crate::solver::{Inference, InferenceKind, Pattern};

/// In the order of the packs, whose ids are these names. A pack needs no idea that comes after its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    /// It has no pack.
    OneNumber,
    /// With holes.
    OneOne,
    /// With 1-2-1 and 1-2-2-1.
    OneTwo,
    /// As the pattern.
    Reduction,
    /// As the pattern.
    Triangles,
    /// 1-3-1 and 2-2-2.
    Corners,
    /// One number against two others.
    Chains,
    /// One supposition.
    Supposing,
    /// The total.
    Counting,
    /// One number against three or more others.
    Webs,
    /// A second supposition.
    Cases,
}

impl Idea {
    /// Those that have a pack.
    pub const OF_PACKS: [Self; 10] = [
        Self::OneOne,
        Self::OneTwo,
        Self::Reduction,
        Self::Triangles,
        Self::Corners,
        Self::Chains,
        Self::Supposing,
        Self::Counting,
        Self::Webs,
        Self::Cases,
    ];

    /// The latest that an account needs, if it shows a proof.
    pub fn of(account: &Account) -> Option<Self> {
        let suppositions = account.inferences().filter(|inference| inference.kind == InferenceKind::Suppose).count();
        if suppositions > 1 { Some(Self::Cases) } else { account.inferences().map(Self::of_inference).max() }
    }

    fn of_inference(inference: &Inference) -> Self {
        match inference.pattern {
            _ if inference.kind == InferenceKind::Suppose => Self::Supposing,
            _ if inference.uses_total() => Self::Counting,
            _ if inference.groups.len() > 2 => Self::Webs,
            Some(Pattern::Basic) => Self::OneNumber,
            Some(Pattern::OneOne | Pattern::Hole) => Self::OneOne,
            Some(Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne) => Self::OneTwo,
            Some(Pattern::Reduction) => Self::Reduction,
            Some(Pattern::Triangle) => Self::Triangles,
            Some(Pattern::OneThreeOne | Pattern::TwoTwoTwo) => Self::Corners,
            Some(Pattern::Chain | Pattern::Counting) | None => Self::Chains,
        }
    }
}
