//! Reads every text in every language.

use std::{collections::HashSet, fmt::Debug, hash::Hash};

use content::{
    cards::{self, CardText},
    glossary::{self, Entry},
    readings, sympathia,
};
use i18n::Locale;
use rules::{
    astralida::{AspectKind, Card},
    sympathia::{Card as Tarot, Limit, Phase, YEARS},
    zodiac::{Dignity, House, Planet, Sign},
};

fn hundred_cards(locale: Locale) -> Vec<&'static CardText> {
    let planets = Planet::ALL.into_iter().map(|planet| cards::planet(locale, planet));
    planets.chain(Card::all().map(|card| cards::aspect(locale, card))).collect()
}

fn glossary_entries(locale: Locale) -> Vec<&'static Entry> {
    let mut entries = Vec::new();
    entries.extend(Sign::ALL.map(|sign| glossary::sign(locale, sign)));
    entries.extend(House::ALL.map(|house| glossary::house(locale, house)));
    entries.extend(AspectKind::ALL.map(|kind| glossary::aspect(locale, kind)));
    entries.extend(Dignity::ALL.map(|dignity| glossary::dignity(locale, dignity)));
    entries
}

fn chart_readings(locale: Locale) -> Vec<&'static str> {
    let mut texts = Vec::from(Sign::ALL.map(|sign| readings::ascendant_in_sign(locale, sign)));
    for planet in Planet::ALL {
        texts.extend(Sign::ALL.map(|sign| readings::planet_in_sign(locale, planet, sign)));
    }
    texts
}

/// A dash or a French colon stands between spaces, but is no word.
fn words(text: &str) -> Vec<String> {
    let bare = text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    bare.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn sentences(text: &str) -> Vec<Vec<String>> {
    text.split(['.', '?', '!']).map(words).filter(|sentence| !sentence.is_empty()).collect()
}

#[track_caller]
fn assert_distinct<T: Eq + Hash + Debug>(items: impl IntoIterator<Item = T>) {
    let mut seen = HashSet::new();
    let repeated: Vec<T> = items.into_iter().filter_map(|item| seen.replace(item)).collect();
    assert!(repeated.is_empty(), "repeated: {repeated:?}");
}

#[test]
fn each_of_the_hundred_cards_has_50_to_90_words() {
    for locale in Locale::ALL {
        let cards = hundred_cards(locale);
        assert_eq!(cards.len(), 100);
        for card in cards {
            let count = words(&card.text).len();
            assert!((50..=90).contains(&count), "{} has {count} words", card.title);
        }
    }
}

#[test]
fn no_two_cards_share_a_title_even_across_languages() {
    assert_distinct(Locale::ALL.into_iter().flat_map(hundred_cards).map(|card| words(&card.title)));
}

#[test]
fn no_sentence_is_repeated_in_the_cards_the_glossary_or_the_readings() {
    let cards = Locale::ALL.into_iter().flat_map(hundred_cards).map(|card| &card.text);
    let pages = Locale::ALL.into_iter().flat_map(glossary_entries).flat_map(|entry| &entry.paragraphs);
    let readings = Locale::ALL.into_iter().flat_map(chart_readings);
    assert_distinct(cards.chain(pages).map(String::as_str).chain(readings).flat_map(sentences));
}

#[test]
fn no_two_cards_open_or_close_with_the_same_four_words() {
    let texts: Vec<_> =
        Locale::ALL.into_iter().flat_map(hundred_cards).map(|card| words(&card.text)).collect();
    assert_distinct(texts.iter().map(|text| text.first_chunk::<4>()));
    assert_distinct(texts.iter().map(|text| text.last_chunk::<4>()));
}

#[test]
fn each_planet_and_the_ascendant_have_two_or_three_sentences_in_each_sign() {
    for locale in Locale::ALL {
        let texts = chart_readings(locale);
        assert_eq!(texts.len(), 120 + 12);
        for text in texts {
            assert!((2..=3).contains(&sentences(text).len()), "{text}");
        }
    }
}

#[test]
fn no_two_readings_open_or_close_with_the_same_three_words() {
    let texts: Vec<_> = Locale::ALL.into_iter().flat_map(chart_readings).map(words).collect();
    assert_distinct(texts.iter().map(|text| text.first_chunk::<3>()));
    assert_distinct(texts.iter().map(|text| text.last_chunk::<3>()));
}

#[test]
fn each_sign_house_aspect_and_dignity_has_a_page_and_a_gist_that_fits_a_tooltip() {
    for locale in Locale::ALL {
        let entries = glossary_entries(locale);
        assert_eq!(entries.len(), 12 + 12 + 5 + 8);
        assert_distinct(entries.iter().map(|entry| &entry.title));
        for entry in entries {
            assert!(entry.gist.chars().count() <= 80, "the gist of {} is too long", entry.title);
            assert!((1..=2).contains(&entry.paragraphs.len()), "{}", entry.title);
        }
    }
}

#[test]
fn a_dignitys_gist_gives_the_strength_that_the_rules_do() {
    for locale in Locale::ALL {
        for dignity in Dignity::ALL {
            let gist = &glossary::dignity(locale, dignity).gist;
            assert_eq!(words(gist)[1], dignity.strength().to_string(), "{gist}");
        }
    }
}

#[test]
fn each_tarot_card_has_its_own_name_and_at_least_three_keywords() {
    for locale in Locale::ALL {
        let deck: Vec<_> = Tarot::all().map(|card| sympathia::tarot(locale, card)).collect();
        assert_distinct(deck.iter().map(|card| &card.name));
        for card in deck {
            assert!(card.keywords.len() >= 3, "{}", card.name);
        }
    }
}

#[test]
fn only_the_planets_of_the_weekdays_have_keywords() {
    for locale in Locale::ALL {
        let silent = |planet: &Planet| sympathia::planet_keywords(locale, *planet).is_empty();
        let silent: Vec<_> = Planet::ALL.into_iter().filter(silent).collect();
        assert_eq!(silent, [Planet::Uranus, Planet::Neptune, Planet::Pluto]);
    }
}

#[test]
fn a_keyword_belongs_to_one_planet_one_phase_or_one_sign() {
    for locale in Locale::ALL {
        assert_distinct(
            Planet::ALL.into_iter().flat_map(|planet| sympathia::planet_keywords(locale, planet)),
        );
        assert_distinct(Phase::ALL.into_iter().flat_map(|phase| sympathia::phase_keywords(locale, phase)));
        assert_distinct(Sign::ALL.into_iter().flat_map(|sign| sympathia::sign_keywords(locale, sign)));
    }
}

#[test]
fn six_premises_start_within_the_calendar_with_characters_of_their_own() {
    for locale in Locale::ALL {
        let premises = sympathia::premises(locale);
        assert_eq!(premises.len(), 6);
        assert!(premises.is_sorted_by_key(|premise| premise.first_day));
        assert_distinct(premises.iter().flat_map(|premise| &premise.characters).map(|each| &each.name));
        for premise in premises {
            assert!(YEARS.contains(&premise.first_day.year()), "{}", premise.title);
        }
    }
}

#[test]
fn a_premise_keeps_the_limits_on_what_players_may_write() {
    let assert_fits = |text: &String, limit: Limit| assert!(text.chars().count() <= limit.length, "{text}");
    for premise in Locale::ALL.into_iter().flat_map(sympathia::premises) {
        assert_fits(&premise.title, Limit::PHRASE);
        assert_fits(&premise.text, Limit::PROSE);
        for character in &premise.characters {
            assert_fits(&character.objective, Limit::SENTENCE);
            for words in character.traits.iter().chain([&character.name]) {
                assert_fits(words, Limit::WORDS);
            }
        }
    }
}

#[test]
fn a_premise_has_the_same_day_and_birth_signs_in_every_language() {
    let facts = |premise: &sympathia::Premise| {
        (premise.first_day, premise.characters.each_ref().map(|character| character.sign))
    };
    for english in sympathia::premises(Locale::En) {
        for locale in Locale::ALL {
            assert_eq!(sympathia::premise(locale, &english.id).map(facts), Some(facts(english)));
        }
    }
    assert!(sympathia::premise(Locale::En, "atlantis").is_none());
}

#[test]
fn the_example_of_play_stakes_traits_that_its_characters_have() {
    for locale in Locale::ALL {
        let notes: String = sympathia::example(locale).steps.iter().map(|step| step.note.as_str()).collect();
        let [ludmila, vesper, ..] = &sympathia::premise(locale, "emperors-gold").unwrap().characters;
        for staked in ludmila.traits[..2].iter().chain(&vesper.traits[..2]) {
            assert!(notes.contains(staked), "{staked}");
        }
    }
}

#[test]
fn every_card_has_omens_of_its_own_that_name_the_characters() {
    for locale in Locale::ALL {
        let omens = Vec::from_iter(Tarot::all().map(|card| sympathia::omen(locale, card)));
        let mut texts = Vec::new();
        for omen in &omens {
            let [action, answer, turn] =
                [omen.action("Ada", "Bo"), omen.answer("Ada", "Bo"), omen.turn("Ada")];
            assert!(action.contains("Ada") && action.contains("Bo"), "{action}");
            assert!(answer.contains("Bo") && turn.contains("Ada"), "{answer} {turn}");
            assert!(omen.aspect.chars().count() <= Limit::PHRASE.length, "{}", omen.aspect);
            texts.extend([action, answer, turn, omen.aspect.clone()]);
        }
        assert!(texts.iter().all(|text| !text.contains(['{', '}', '*'])));
        assert_distinct(&texts);
    }
}
