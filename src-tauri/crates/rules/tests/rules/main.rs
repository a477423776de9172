//! Tests of the rules and notations, through the public interface.

mod deals;
mod doubts;
mod errors;
mod mangled;
mod match_links;
mod naive;
mod pasted;
mod pitfalls;
mod positions;
mod round_trips;
mod support;
mod tables;
mod variations;
