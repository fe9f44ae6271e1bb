//! Whole layouts, from the names in a class's zip to its rows.

use super::*;
use crate::entries;
use crate::files::{Item, Place};
use crate::roster::Roster;

const ROSTER: &str = "id,name\n20230001,Ann Lee\n20230002,Bob Ray\n20230003,Cho Park";
const KOREAN: &str = "학번,이름\n20230001,김민수\n20230002,김민수\n20230003,이영희";
const WORKSHEET: &str = "Identifier,Full name,ID number,Group\nParticipant 11,Ann Lee,1001,Red\n\
    Participant 12,Ann Lee,1002,Blue\nParticipant 13,Bob Ray,1003,Red";
const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section\nPoints Possible,,,,\n\
    \"Lee, Ann\",2026,20230001,alee,A\n\"Ray, Bob\",4822,20230002,bray,A";

fn rows(roster: &str, files: &[&str]) -> Vec<(Owner, Vec<String>)> {
    let people = (!roster.is_empty()).then(|| Roster::read(roster.as_bytes()).unwrap().people);
    let index = Index::of(people.as_deref().unwrap_or_default());
    let item =
        |name: &&str| Item { name: (*name).to_owned(), place: Place::Zipped { index: 0, size: 0 } };
    let entries = entries::of(files.iter().map(item).collect(), true, &index);
    let labels = Vec::from_iter(entries.iter().map(|entry| entry.label.clone()));
    let with_files = |owner: Owner| {
        let items = owner.entries.iter().flat_map(|&entry| &entries[entry].items);
        let files = items.map(|item| item.name.clone()).collect();
        (owner, files)
    };
    owners(&labels, &index).into_iter().map(with_files).collect()
}

/// Each file's rows must be as given: their IDs, or for a row without one, the id of its note after
/// `roster-`, or `apart`. Files that share a row without an ID have `+` after that.
#[track_caller]
fn check(roster: &str, expected: &[(&str, &str)]) {
    let files = Vec::from_iter(expected.iter().map(|(file, _)| *file));
    let rows = rows(roster, &files);
    let shown = |(owner, files): &(Owner, Vec<String>)| {
        let note = owner.student.notes.first().map_or("apart", |it| &it.id()["roster-".len()..]);
        owner
            .student
            .id
            .clone()
            .unwrap_or(format!("{note}{}", if files.len() > 1 { "+" } else { "" }))
    };
    for (file, owner) in expected {
        let own = rows.iter().filter(|(_, files)| files.iter().any(|it| it == file));
        assert_eq!(Vec::from_iter(own.map(shown)).join(" "), *owner, "{file}");
    }
}

#[track_caller]
fn check_each(roster: &str, expected: &[(&str, &str)]) {
    expected.chunks(1).for_each(|one| check(roster, one));
}

#[test]
fn an_entry_is_a_rows_if_it_holds_one_of_its_values() {
    check_each(
        ROSTER,
        &[
            ("20230001.py", "20230001"),
            ("s20230001dslr (1).py.txt", "20230001"),
            ("2023-0002.zip", "20230002"),
            ("CSE2010 HW3 - Ann Lee.py", "20230001"),
            ("hw3_LeeAnn.py", "20230001"),
            ("20230001_Ann Lee_ray.py", "20230001"),
            ("20239999_Cho Park.py", "20230003"),
            ("Ann Lee_57_assignsubmission_file_ray.py", "20230001"),
            ("Team A-Bob Ray_57_assignsubmission_file/a.py", "20230002"),
            ("leeann_4821_993012_BOJ_9019.py", "20230001"),
            ("hw_3_20230002_dslr.py", "20230002"),
        ],
    );
    check_each(
        KOREAN,
        &[
            ("20230002김민수.py", "20230002"),
            ("김민수_20230002_assignsubmission_file/a.py", "20230002"),
            ("영희 이_57_assignsubmission_file/a.py", "20230003"),
            ("kim_4821_993012_20230001_김민수.py", "20230001"),
        ],
    );
    check_each(
        "번호,이름\n3,김민수\n4,김민수",
        &[("4_김민수.py", "4"), ("hw3_김민수.py", "several")],
    );
    check_each(
        "id,name,username\n1,Ann Lee,annlee\n2,Ann Lee,al\n3,José Ray,jr7",
        &[
            ("hw3-annlee/main.py", "1"),
            ("HW3_jr7_attempt_2025-03-04-10-51-33_main.py", "3"),
            ("jose ray.py", "3"),
            ("Ann Lee.py", "several"),
            ("hw3-jr77/main.py", "nobody"),
        ],
    );
}

#[test]
fn a_user_name_that_may_be_there_by_chance_claims_nothing() {
    const USERS: &str = "id,name,username\n1,Ann Lee,ann\n2,Bob Ray,main\n3,Cho Park,cpark";
    check_each(
        USERS,
        &[
            ("hw3-ann-smith/a.py", "longer-name"),
            ("mary_ann.py", "longer-name"),
            ("cpark-jones.py", "longer-name"),
            ("main.py", "nobody"),
            ("hw3-ann/a.py", "1"),
            ("ann_dslr.py", "1"),
            ("cpark_final.py", "3"),
        ],
    );
    let named_alike = [("task-ann/a.py", "1"), ("task-cpark/a.py", "3")];
    check(USERS, &named_alike);
}

#[test]
fn anything_that_is_only_another_rows_keeps_it_apart() {
    check_each(
        ROSTER,
        &[
            ("20230002_Ann.py", "conflict"),
            ("20230002_Ann Lee.py", "conflict"),
            ("20230001_20230002.py", "conflict"),
            ("Ann Lee_20230002_assignsubmission_file/a.py", "conflict"),
            ("Ann Lee Smith.py", "longer-name"),
            ("Ann.py", "nobody"),
            ("120230001.py", "nobody"),
            ("Participant_20230001_assignsubmission_file/a.py", "blind"),
            ("anon_x7Kq2_993012_a.py", "anonymous"),
            ("Team A_5_assignsubmission_file/a.py", "nobody-on-site"),
        ],
    );
    check_each(
        KOREAN,
        &[
            ("20230003_민수.py", "conflict"),
            ("20230001이영희과제.py", "conflict"),
            ("20230003이영희과제.py", "20230003"),
            ("김민수.py", "several"),
            ("이영희수.py", "nobody"),
        ],
    );
    check("id,name\n20250304,Ann", &[("x_2025-03-04.py", "nobody")]);
    check(ROSTER, &[("20230002_Ann.py", "conflict"), ("20230003_Ann.py", "conflict")]);
}

#[test]
fn text_that_many_entries_share_identifies_nobody() {
    let roster = "id,name\n2026,Zed Park\n1001,Ann Lee\n1002,Bob Ray\n1003,Cho";
    check(
        roster,
        &[("2026_Ann Lee.py", "1001"), ("2026_Bob Ray.py", "1002"), ("2026_Eve.py", "nobody")],
    );
    check(roster, &[("2026_dslr_Eve.py", "nobody"), ("2026_dslr_Fay.py", "nobody")]);
    check(
        roster,
        &[
            ("Prof Park_1001.py", "1001"),
            ("Prof Park_1002.py", "1002"),
            ("Prof Park_1003.py", "1003"),
        ],
    );
    check(roster, &[("Homework Ann Lee.py", "1001"), ("Homework Bob Ray.py", "1002")]);
    check(ROSTER, &[("20230001_a.py", "20230001"), ("20230001_b.py", "20230001")]);
    check(CANVAS, &[("2026_Eve.py", "nobody")]);
    check_each(
        "id,name\n1824,Ann Lee\n1825,Bob Ray",
        &[("1824_Eve.py", "nobody"), ("1824_Bob Ray.py", "1825"), ("1824_Ann Lee.py", "1824")],
    );
}

#[test]
fn the_sites_own_list_settles_namesakes_groups_and_blind_marking() {
    check_each(
        WORKSHEET,
        &[
            ("Ann Lee_12_assignsubmission_file/a.py", "1002"),
            ("Blue-Ann Lee_12_assignsubmission_file_/a.py", "1002"),
            ("Participant_13_assignsubmission_file/a.py", "1003"),
            ("Red_12_assignsubmission_file/a.py", "1001 1003"),
            ("Green_12_assignsubmission_file/a.py", "other-site-name"),
            ("Bob Ray_11_assignsubmission_file/a.py", "other-site-name"),
            ("Bob Ray_99_assignsubmission_file/a.py", "other-site-number"),
        ],
    );
    check(
        CANVAS,
        &[("leeann_2026_993012_a.py", "20230001"), ("teamred_4822_993013_a.py", "other-site-name")],
    );
}

#[test]
fn namesakes_are_not_merged_into_the_one_who_is_on_the_roster() {
    let [one, other] =
        ["이영희_11_assignsubmission_file/a.py", "이영희_12_assignsubmission_file/a.py"];
    check(KOREAN, &[(one, "contested"), (other, "contested")]);
    check(KOREAN, &[(&format!("20230003_{one}"), "20230003"), (other, "contested")]);
    check(KOREAN, &[("20230003_이영희.py", "20230003"), ("20239999_이영희.py", "contested")]);
    check(KOREAN, &[("20230003.py", "20230003"), (one, "20230003")]);
}

#[test]
fn without_a_roster_only_a_sites_number_or_the_same_id_and_name_joins() {
    for names in [
        ["cse2010-hw3-alee/main.py", "cse2010-hw3-bray/main.py"],
        ["Cho - bfs.py", "Dan - bfs.py"],
        ["main.py", "main(1).py"],
        ["Li Na.py", "Lina.py"],
        ["cse_101_20230001_Ann.py", "cse_101_20230002_Bob.py"],
        ["Ann_881234_assignsubmission_file/a.py", "Ann_881235_assignsubmission_file/a.py"],
    ] {
        check("", &names.map(|name| (name, "apart")));
    }
    check(
        "",
        &[("20250304_dslr_Eve.py", "shared-number"), ("20250304_dslr_Fay.py", "shared-number")],
    );
    check(
        "",
        &[("20250304_20230001_Eve.py", "20230001"), ("20250304_20230002_Fay.py", "20230002")],
    );
    check("", &[("20230001_Ann.py", "20230001"), ("20230001_Ann_report.pdf", "20230001")]);
    check(
        "",
        &[
            ("20230001_Ann_main.py", "20230001"),
            ("20230001_Ann_util.py", "20230001"),
            ("Bob_20230002_main.py", "20230002"),
        ],
    );
    check(
        "",
        &[
            ("ann_48_993012_a.py", "apart+"),
            ("ann_48_993013_b.py", "apart+"),
            ("bob_49_993014_a.py", "apart"),
        ],
    );
}

#[test]
fn a_section_is_looked_into_and_a_students_folder_is_not() {
    for roster in [ROSTER, ""] {
        check(
            roster,
            &[
                ("hw3/A/20230001_Ann Lee.py", "20230001"),
                ("hw3/A/20230002_Bob Ray.py", "20230002"),
                ("hw3/B/20230003_Cho Park/main.py", "20230003"),
            ],
        );
        check(
            roster,
            &[
                ("20230001/20230002.py", "20230001"),
                ("20230001/20230003.py", "20230001"),
                ("20230003.py", "20230003"),
            ],
        );
    }
    check(ROSTER, &[("Ann/20230002.py", "nobody"), ("20230003.py", "20230003")]);
}

#[test]
fn nobody_is_taken_for_absent_while_an_entry_that_may_be_theirs_is_unmatched() {
    let in_doubt = |files: &[&str]| {
        let rows = rows(ROSTER, files).into_iter().take(3);
        Vec::from_iter(rows.map(|(owner, _)| owner.standing == Standing::InDoubt))
    };
    assert_eq!(in_doubt(&["20230001.py", "main.py"]), [false, true, true]);
    assert_eq!(in_doubt(&["20230002_Ann.py"]), [true, true, false]);
    assert_eq!(in_doubt(&["20230001.py"]), [false; 3]);
}
