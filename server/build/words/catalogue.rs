use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Result, anyhow, ensure};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource},
    parser, serializer,
};

use super::usage::Usage;
use crate::files_under;

/// One language's folder of Fluent files.
#[derive(Default)]
pub struct Catalogue {
    pub language: String,
    pub messages: BTreeMap<String, Message>,
    /// The Fluent source of all that is outside `*.server.ftl`, and of every error.
    pub for_browsers: String,
}

#[derive(Default)]
pub struct Message {
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
    reaches_browsers: bool,
}

impl Catalogue {
    pub fn read(folder: &Path) -> Result<Self> {
        let language = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut catalogue = Self { language, ..Self::default() };
        for file in files_under(folder)? {
            let source = fs::read_to_string(&file)?;
            let resource = parser::parse_runtime(source.as_str()).map_err(|(_, errors)| {
                let line = source[..errors[0].pos.start].lines().count();
                anyhow!("{}:{line}: {}", file.display(), errors[0].kind)
            })?;
            catalogue.add(resource, !file.to_string_lossy().ends_with(".server.ftl"))?;
        }
        Ok(catalogue)
    }

    fn add(&mut self, resource: Resource<&str>, for_browsers: bool) -> Result<()> {
        let mut sent = Vec::new();
        for entry in resource.body {
            let mut reaches_browsers = for_browsers;
            if let Entry::Message(parsed) = &entry {
                let key = parsed.id.name;
                reaches_browsers |= key.starts_with("error-");
                let mut message = Message { reaches_browsers, ..Message::default() };
                parsed.value.iter().for_each(|pattern| message.read_pattern(pattern));
                ensure!(
                    self.messages.insert(key.to_owned(), message).is_none(),
                    "{}: `{key}` stands twice",
                    self.language
                );
            }
            sent.extend(reaches_browsers.then_some(entry));
        }
        self.for_browsers += &serializer::serialize(&Resource { body: sent });
        Ok(())
    }

    pub fn broken_references(&self) -> impl Iterator<Item = String> {
        self.messages.iter().flat_map(move |(key, message)| {
            let is_broken = |reference: &&String| {
                self.messages
                    .get(*reference)
                    .is_none_or(|target| message.reaches_browsers && !target.reaches_browsers)
            };
            let broken = message.references.iter().filter(is_broken);
            broken.map(move |reference| format!("{}: `{key}` cannot reach `{reference}`", self.language))
        })
    }

    pub fn fault_in(&self, usage: &Usage, runs_in_browser: bool) -> Option<String> {
        let (language, key) = (&self.language, &usage.key);
        let Some(message) = self.messages.get(key) else {
            return Some(format!("no message `{key}` in {language}"));
        };
        if runs_in_browser && !message.reaches_browsers {
            return Some(format!(
                "`{key}` is in a .server.ftl file, which only code that runs on the server alone may use"
            ));
        }
        let referred = message.references.iter().filter_map(|reference| self.messages.get(reference));
        let mut wanted = referred.chain([message]).flat_map(|message| &message.variables);
        let lacking = wanted.find(|variable| !usage.variables.contains(variable))?;
        Some(format!("`{key}` wants ${lacking} in {language}"))
    }
}

impl Message {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.read_inline(inline)
                }
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.read_inline(selector);
                    variants.iter().for_each(|variant| self.read_pattern(&variant.value));
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.to_owned()]),
            InlineExpression::MessageReference { id, .. } => self.references.extend([id.name.to_owned()]),
            _ => {}
        }
    }
}
