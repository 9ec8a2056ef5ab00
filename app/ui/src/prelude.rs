//! Leptos's prelude, with a `view!` that always gives an [`AnyView`].
//!
//! Leptos compiles a dozen functions for each type of view, and `Option<Li>` or `Vec<Td>` is a type of its own. With
//! one type there are few, and the arms of a `match` can be any views.

pub use leptos::prelude::*;

pub use super::reactive::{dynamic, effect, keyed};

#[macro_export]
macro_rules! erased_view {
    ($($nodes:tt)+) => {
        leptos::view! { $($nodes)+ }.into_inner().into_any()
    };
}

pub use erased_view as view;
