//! Reading a birth, and the charts that members keep.

use i18n::Locale;
use protocol::{
    Viewer,
    charts::{Birth, HouseSystem, MAX_CHARTS, NewChart},
};
use rules::zodiac::{Planet, Sign};
use service::{
    Service,
    charts::{BirthForm, Chart, time_text},
};
use sqlx::{AnyConnection, Connection, Executor};
use testkit::{Database, on_both_databases};

use crate::{PASSWORD, download::download, member, open};

on_both_databases!(
    a_chart_is_its_owners_alone_until_they_make_a_link,
    one_chart_at_most_is_a_members_own,
    saves_that_come_at_once_stop_at_the_limit,
    charts_are_in_the_download_and_go_with_the_account,
);

fn paris(date: &str, time: Option<&str>) -> Birth {
    Birth {
        date: date.into(),
        time: time.map(Into::into),
        zone: Some("Europe/Paris".into()),
        offset: None,
        latitude: 48.853,
        longitude: 2.349,
        place: Some("Paris".into()),
        houses: HouseSystem::Placidus,
    }
}

fn named(name: &str, own: bool) -> NewChart {
    NewChart { name: name.into(), birth: paris("1987-03-21", Some("14:05")), own }
}

fn code<T>(refused: service::Result<T>) -> String {
    refused.err().expect("a refusal").code
}

fn form(date: &str, time: &str, place: &str) -> BirthForm {
    BirthForm { date: date.into(), time: time.into(), place: place.into(), ..BirthForm::default() }
}

async fn read(service: &Service, form: BirthForm) -> service::Result<Birth> {
    Ok(service.charts().read(form, Locale::En).await?.birth)
}

#[test]
fn a_time_that_happened_twice_or_never_needs_an_offset() {
    let (twice, never) = (paris("2021-10-31", Some("02:30")), paris("2021-03-28", Some("02:30")));
    assert_eq!(
        [&twice, &never].map(|birth| code(Chart::cast(birth))),
        ["time-happened-twice", "time-never-happened"]
    );
    let moments = [twice, never]
        .map(|birth| Chart::cast(&Birth { offset: Some("+1".into()), ..birth }).unwrap().moment);
    let moments = moments.map(|moment| (moment.utc.to_string(), moment.is_overridden));
    assert_eq!(moments, [("2021-10-31T01:30:00Z".into(), false), ("2021-03-28T01:30:00Z".into(), true)]);
}

#[test]
fn without_a_time_there_are_no_houses_and_a_change_of_sign_is_told_by_the_local_clock() {
    let chart = Chart::cast(&paris("2000-03-20", None)).unwrap();
    let sun = chart.ingress_of(Planet::Sun).unwrap();
    assert_eq!((sun.from, sun.to), (Sign::Pisces, Sign::Aries));
    assert!(time_text(chart.moment.local_time(sun.at)).starts_with("08:35"));
    assert!(chart.houses.is_none() && !chart.aspects.is_empty());
    assert!(chart.aspects.iter().all(|aspect| ![aspect.first, aspect.second].contains(&Planet::Moon)));
    assert!(Chart::cast(&paris("2000-03-20", Some("12:00"))).unwrap().ingresses.is_empty());
}

#[test]
fn what_cannot_be_cast_is_refused_by_its_name() {
    let sound = || paris("1987-03-21", Some("14:05"));
    for (birth, expected) in [
        (paris("1899-12-31", None), "birth-year"),
        (paris("2101-01-01", None), "birth-year"),
        (paris("1987-02-30", None), "bad-birth-date"),
        (paris("03/04/1987", None), "birth-date-unclear"),
        (paris("1987-03-21", Some("25:00")), "bad-birth-time"),
        (Birth { zone: None, ..sound() }, "birth-needs-zone"),
        (Birth { zone: Some("Mars/Olympus".into()), ..sound() }, "bad-zone"),
        (Birth { offset: Some("+40".into()), ..sound() }, "bad-offset"),
        (Birth { latitude: f64::NAN, ..sound() }, "bad-latitude"),
        (Birth { longitude: 181.0, ..sound() }, "bad-longitude"),
        (Birth { latitude: 69.0, ..sound() }, "placidus-undefined"),
    ] {
        assert_eq!(code(Chart::cast(&birth)), expected);
    }
    assert_eq!(
        Chart::cast_anywhere(&Birth { latitude: 69.0, ..sound() }).unwrap().birth.houses,
        HouseSystem::Equal
    );
}

#[tokio::test]
async fn a_form_gives_the_same_birth_however_it_is_typed_and_can_be_filled_in_again() {
    let database = Database::sqlite().await;
    let service = open(&database).await;
    let clean = read(&service, form("1987-07-21", "14:05", "Novosibirsk")).await.unwrap();
    assert_eq!((clean.zone.as_deref(), clean.offset.as_deref()), (Some("Asia/Novosibirsk"), Some("+08:00")));
    for typed in [
        form("21 июля 1987 г.", "14.05", "г. новосибирск"),
        form("21/7/87", "14 h 05", "Novossibirsk, Russie"),
    ] {
        assert!(read(&service, typed).await.unwrap() == clean);
    }

    let village = BirthForm {
        latitude: "54°42′N".into(),
        longitude: "83,4".into(),
        ..form("1987-07-21", "", "Дубровка")
    };
    let village = read(&service, village).await.unwrap();
    assert_eq!(
        (village.latitude, &village.zone, village.place.as_deref()),
        (54.7, &clean.zone, Some("Дубровка"))
    );
    let overridden = BirthForm { zone: "UTC+7".into(), ..form("1987-07-21", "14:05", "Novosibirsk") };
    let overridden = read(&service, overridden).await.unwrap();
    assert_eq!(overridden.offset.as_deref(), Some("+07:00"));
    for birth in [clean, village, overridden] {
        let again = service.charts().form_of(Chart::cast(&birth).unwrap()).await.unwrap();
        assert!(read(&service, again).await.unwrap() == birth);
    }
}

#[tokio::test]
async fn a_form_asks_which_namesake_and_ignores_a_choice_that_no_longer_fits() {
    let database = Database::sqlite().await;
    let service = open(&database).await;
    assert_eq!(code(read(&service, form("1987-03-21", "", "Paris")).await), "which-town");
    assert_eq!(code(read(&service, form("1987-03-21", "", "Qqqq")).await), "no-such-town");
    let texas = service.charts().towns("Paris, Texas").await.unwrap()[0].id.to_string();
    for (place, zone) in [("Paris", "America/Chicago"), ("Novosibirsk", "Asia/Novosibirsk")] {
        let birth = read(&service, BirthForm { town: texas.clone(), ..form("1987-03-21", "", place) }).await;
        assert_eq!(birth.unwrap().zone.as_deref(), Some(zone));
    }
}

async fn a_chart_is_its_owners_alone_until_they_make_a_link(database: &Database) {
    let service = open(database).await;
    let (ann, bob, charts) = (member(&service, "Ann").await, member(&service, "Bob").await, service.charts());
    let id = charts.save(&ann, named(" Mum\n", false)).await.unwrap().id;
    let refusals = [
        code(charts.get(&bob, id).await),
        code(charts.replace(&bob, id, named("Mine", true)).await),
        code(charts.share(&bob, id).await),
        code(charts.delete(&bob, id).await),
    ];
    assert_eq!(refusals, ["no-such-chart"; 4]);
    assert!(
        charts.list(&bob).await.unwrap().is_empty() && charts.get(&ann, id).await.unwrap().link.is_none()
    );
    let guest = Viewer { is_guest: true, ..bob.clone() };
    assert_eq!(code(charts.save(&guest, named("Me", true)).await), "charts-for-members");

    let link = charts.share(&ann, id).await.unwrap().link.unwrap();
    let secret = link.rsplit('/').next().unwrap();
    assert_eq!(code(charts.revoke_link(&bob, id).await), "no-such-chart");
    assert_eq!(charts.share(&ann, id).await.unwrap().link.as_ref(), Some(&link));
    assert_eq!(charts.shared(secret).await.unwrap().name, "Mum");
    charts.revoke_link(&ann, id).await.unwrap();
    assert_ne!(charts.share(&ann, id).await.unwrap().link.as_ref(), Some(&link));
    for dead in [secret, "", "\0"] {
        assert_eq!(code(charts.shared(dead).await), "no-such-chart");
    }
}

async fn one_chart_at_most_is_a_members_own(database: &Database) {
    let service = open(database).await;
    let (ann, charts) = (member(&service, "Ann").await, service.charts());
    assert_eq!(charts.own_cards(&ann).await, Ok(None));
    charts.save(&ann, named("First", true)).await.unwrap();
    let second = charts.save(&ann, named("Second", true)).await.unwrap();
    assert_eq!(code(charts.replace(&ann, 0, named("Nobody", true)).await), "no-such-chart");
    let listed =
        Vec::from_iter(charts.list(&ann).await.unwrap().into_iter().map(|chart| (chart.name, chart.own)));
    assert_eq!(listed, [("Second".into(), true), ("First".into(), false)]);

    let cards = Chart::cast(&second.birth).unwrap().aspects.iter().map(|aspect| aspect.card()).collect();
    assert_eq!(charts.own_cards(&ann).await, Ok(Some(cards)));
    charts.delete(&ann, second.id).await.unwrap();
    assert_eq!(charts.own_cards(&ann).await, Ok(None));
}

async fn saves_that_come_at_once_stop_at_the_limit(database: &Database) {
    let service = open(database).await;
    let (ann, charts) = (member(&service, "Ann").await, service.charts());
    for _ in 0..MAX_CHARTS - 2 {
        charts.save(&ann, named("Early", false)).await.unwrap();
    }
    let saves = futures::future::join_all((0..5).map(|_| charts.save(&ann, named("Late", false)))).await;
    let refusals = Vec::from_iter(saves.into_iter().filter(Result::is_err).map(code));
    assert_eq!(refusals, ["too-many-charts"; 3]);
}

async fn charts_are_in_the_download_and_go_with_the_account(database: &Database) {
    let service = open(database).await;
    let ann = member(&service, "Ann").await;
    service.charts().save(&ann, named("Me", true)).await.unwrap();
    let chart = &download(&service, &ann).await["charts"][0];
    assert!(chart["name"] == "Me" && chart["birth"]["time"] == "14:05" && chart["own"] == true, "{chart}");

    service.accounts().delete(&ann, PASSWORD).await.unwrap();
    let mut connection = AnyConnection::connect(database.url()).await.unwrap();
    assert!(connection.fetch_optional("SELECT id FROM charts").await.unwrap().is_none());
}
