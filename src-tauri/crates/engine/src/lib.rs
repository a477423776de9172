//! The search, the network and the CPU levels. No I/O.
