//! What can be checked of a translation without reading it.

use statewalk_judge::Finding;

use super::definitions::{Definition, parse};
use super::{locales, texts};

/// Korean chooses between these by the sound before them, which a variable does not tell.
const PARTICLES: [&str; 12] =
    ["이", "가", "은", "는", "을", "를", "와", "과", "로", "으로", "나", "라"];

fn has_particle_after_variable(line: &str) -> bool {
    let mut rests = line.split(" }").skip(1).map(|rest| rest.trim_start_matches('`'));
    rests.any(|rest| PARTICLES.iter().any(|particle| rest.starts_with(particle)))
}

fn has_words(definition: &Definition) -> bool {
    definition.text.contains(|character: char| character.is_ascii_lowercase())
}

#[test]
fn no_translation_drops_a_variable_or_keeps_the_english() {
    let english = parse(&locales()["en"]).unwrap();
    for (code, text) in locales() {
        if code == "en" {
            continue;
        }
        for translated in parse(&text).unwrap() {
            let id = &translated.id;
            let original = english.iter().find(|original| original.id == *id).expect(id);
            assert!(translated.variables.is_superset(&original.variables), "{code}: `{id}`");
            assert!(!has_words(original) || translated.text != original.text, "{code}: `{id}`");
        }
    }
}

#[test]
fn the_manual_lists_every_kind_of_finding_in_order() {
    let (_, page) =
        texts("docs", "md").into_iter().find(|it| it.0.ends_with("findings.md")).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| Kind |")).skip(2);
    let kinds = Vec::from_iter(table.map_while(|row| row.split('`').nth(1)));
    assert_eq!(kinds, Finding::KINDS);
}

/// English shows a kind's own name, so a kind that Korean lacks would pass for a message.
#[test]
fn every_kind_of_finding_has_a_korean_name() {
    let korean = &locales()["ko"];
    for kind in Finding::KINDS {
        assert!(korean.contains(&format!("    [{kind}] ")), "`class-kind` lacks `{kind}`");
    }
}

#[test]
fn no_korean_particle_depends_on_a_variable() {
    assert!(has_particle_after_variable("a = `{ $x }`를 읽습니다"));
    assert!(!has_particle_after_variable("a = { $x }에서 { $y } 파일을 읽습니다"));

    let korean = &locales()["ko"];
    let faulty = Vec::from_iter(korean.lines().filter(|line| has_particle_after_variable(line)));
    assert_eq!(faulty, [""; 0]);
}
