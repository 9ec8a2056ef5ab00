use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{Locale, number::decimal};

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; Locale::ALL.len()] = [const { OnceLock::new() }; Locale::ALL.len()];

/// The message with this key, or the key itself if there is none. Prefer [`tr!`](crate::tr), which is checked.
pub fn translate(locale: Locale, key: &str, args: Vec<(&str, FluentValue)>) -> String {
    let args = FluentArgs::from_iter(args);
    let message = bundle(locale).and_then(|bundle| {
        let pattern = bundle.get_message(key)?.value()?;
        Some(bundle.format_pattern(pattern, Some(&args), &mut Vec::new()))
    });
    message.map_or_else(|| key.to_owned(), Into::into)
}

/// Gives the browser the words of its page's language.
#[cfg(target_family = "wasm")]
pub fn install(locale: Locale, source: String) {
    BUNDLES[locale as usize].get_or_init(|| compile(locale, [source]));
}

#[cfg(target_family = "wasm")]
fn bundle(locale: Locale) -> Option<&'static Bundle> {
    BUNDLES[locale as usize].get()
}

#[cfg(not(target_family = "wasm"))]
fn bundle(locale: Locale) -> Option<&'static Bundle> {
    #[derive(rust_embed::Embed)]
    #[folder = "../../locales"]
    struct Files;

    Some(BUNDLES[locale as usize].get_or_init(|| {
        let paths = Files::iter().filter(|path| path.split('/').next() == Some(locale.code()));
        let files = paths.filter_map(|path| Files::get(&path));
        compile(locale, files.map(|file| String::from_utf8_lossy(&file.data).into_owned()))
    }))
}

fn compile(locale: Locale, sources: impl IntoIterator<Item = String>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![locale.code().parse().unwrap_or_default()]);
    // Isolation marks would end up in mail subjects and attributes; pages isolate names with <bdi>.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(match locale {
        Locale::En => |value, _| format_number(Locale::En, value),
        Locale::Ru => |value, _| format_number(Locale::Ru, value),
        Locale::Fr => |value, _| format_number(Locale::Fr, value),
    }));
    for source in sources {
        // The build has already refused any file with a syntax error.
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed));
    }
    bundle
}

fn format_number(locale: Locale, value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(decimal(locale, number.value)),
        _ => None,
    }
}
