//! Both games as pure state machines.

pub mod sympathia;
