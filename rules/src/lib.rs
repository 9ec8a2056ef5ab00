//! Both games as pure state machines.
