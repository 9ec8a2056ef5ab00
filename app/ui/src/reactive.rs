//! The parts of an island that follow its signals.
//!
//! Leptos compiles its effects and its hydration again for every closure and for every type of view. These hand
//! it one type of each, which makes the wasm much smaller.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    sync::{Arc, Mutex},
};

use leptos::{prelude::*, reactive::effect::EffectFunction, tachys::reactive_graph::SharedReactiveFunction};

/// As [`Effect::new`]. The server runs no effects, and so compiles neither this one nor what it calls.
pub fn effect<T: 'static, Arity>(run: impl EffectFunction<T, Arity> + 'static) {
    #[cfg(feature = "hydrate")]
    {
        let (mut run, mut last) = (run, None);
        let run: Box<dyn FnMut()> = Box::new(move || last = Some(run.run(last.take())));
        Effect::new(run);
    }
    #[cfg(not(feature = "hydrate"))]
    drop(run);
}

/// A closure as a view. Text needs none of this, if its closure stands in the `view!` itself.
pub fn dynamic<V: IntoView + 'static>(mut view: impl FnMut() -> V + Send + 'static) -> AnyView {
    let view: SharedReactiveFunction<AnyView> = Arc::new(Mutex::new(move || view().into_any()));
    view.into_any()
}

/// As [`For`]: an item keeps its elements for as long as its key is listed, and a new key gets new ones.
pub fn keyed<T: Send + 'static, Items: IntoIterator<Item = T>, Key: Hash, V: IntoView + 'static>(
    items: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&T) -> Key + Send + 'static,
    view: impl Fn(T) -> V + Copy + Send + 'static,
) -> AnyView {
    list(Box::new(move || {
        let row = |item: T| Row {
            key: BuildHasherDefault::<DefaultHasher>::new().hash_one(key(&item)),
            view: Box::new(move || view(item).into_any()),
        };
        items().into_iter().map(row).collect()
    }))
}

struct Row {
    key: u64,
    view: Box<dyn FnOnce() -> AnyView + Send>,
}

fn list(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <For each=rows key=|row| row.key children=|row| (row.view)()/> }.into_any()
}
