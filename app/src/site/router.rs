//! Which page answers at which address.

use ::account::pages::{self as account, inbox, report};
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};
use protocol::refusal;
use ui::{load::Failure, prelude::*};

use super::{admin, contact, home};
use crate::{
    astralida::pages as astralida,
    charts::pages as charts,
    club, daily, history, ladder,
    learn::pages::{album, cardboard, free_board, glossary, real_sky, rulebook, tutorial},
    lessons,
    puzzles::pages as puzzles,
    rooms,
    sympathia::pages as sympathia,
    tables::pages::{lists, table},
    tournaments,
};

#[component]
pub fn Pages() -> impl IntoView {
    view! {
        <Router>
            <FlatRoutes fallback=|| view! { <Failure error=refusal!(NotFound, "not-found")/> }>
                <Route path=path!("/cards") view=page(album::AlbumPage)/>
                <Route path=path!("/cards/:id") view=page(album::CardPage)/>
                <Route path=path!("/glossary") view=page(glossary::GlossaryPage)/>
                <Route path=path!("/glossary/:shelf/:id") view=page(glossary::EntryPage)/>
                <Route path=path!("/learn") view=page(tutorial::LearnPage)/>
                <Route path=path!("/learn/play") view=page(tutorial::FinalePage)/>
                <Route path=path!("/learn/:id") view=page(tutorial::LessonPage)/>
                <Route path=path!("/sky") view=page(real_sky::RealSkyPage)/>
                <Route path=path!("/chart") view=page(charts::chart_page)/>
                <Route path=path!("/charts") view=page(charts::charts_page)/>
                <Route path=path!("/charts/:id") view=page(charts::saved_chart_page)/>
                <Route path=path!("/shared-charts/:secret") view=page(charts::shared_chart_page)/>
                <Route path=path!("/board") view=page(free_board::FreeBoardPage)/>
                <Route path=path!("/puzzles") view=page(puzzles::PuzzlesPage)/>
                <Route path=path!("/puzzles/next") view=page(puzzles::NextPuzzlePage)/>
                <Route path=path!("/puzzles/:id") view=page(puzzles::PuzzlePage)/>
                <Route path=path!("/tables/:id/puzzles/:at") view=page(puzzles::MissedCardPage)/>
                <Route path=path!("/rules/astralida") view=page(rulebook::AstralidaRulesPage)/>
                <Route path=path!("/rules/sympathia") view=page(rulebook::SympathiaRulesPage)/>
                <Route path=path!("/") view=page(home::HomePage)/>
                <Route path=path!("/lobby") view=page(lists::LobbyPage)/>
                <Route path=path!("/games") view=page(lists::MyGamesPage)/>
                <Route path=path!("/games/next") view=page(lists::NextGamePage)/>
                <Route path=path!("/new/astralida") view=page(astralida::NewAstralidaPage)/>
                <Route path=path!("/daily") view=page(daily::DailyPage)/>
                <Route path=path!("/daily/:date") view=page(daily::PastDailyPage)/>
                <Route path=path!("/ladder") view=page(ladder::LadderPage)/>
                <Route path=path!("/tables/:id") view=page(table::TablePage)/>
                <Route path=path!("/tables/:id/settings") view=page(table::settings_page)/>
                <Route path=path!("/tables/:id/plan") view=page(astralida::plan_page)/>
                <Route path=path!("/new/sympathia") view=page(sympathia::NewStoryPage)/>
                <Route path=path!("/tables/:id/story") view=page(sympathia::StoryPage)/>
                <Route path=path!("/tables/:id/correct/:turn/:event") view=page(sympathia::correction_page)/>
                <Route path=path!("/shelf") view=page(sympathia::shelf_page)/>
                <Route path=path!("/notebook") view=page(sympathia::notebook_page)/>
                <Route path=path!("/notebook/:id") view=page(sympathia::notebook_entry_page)/>
                <Route path=path!("/tarot") view=page(sympathia::DeckPage)/>
                <Route path=path!("/tables/:id/review") view=page(astralida::ReviewPage)/>
                <Route path=path!("/club") view=page(club::club_page)/>
                <Route path=path!("/screen/:id") view=page(club::screen_page)/>
                <Route path=path!("/tables/:id/screen") view=page(club::table_screen_page)/>
                <Route path=path!("/join") view=page(rooms::code_page)/>
                <Route path=path!("/join/:id") view=page(rooms::entrance_page)/>
                <Route path=path!("/tournaments") view=page(tournaments::tournaments_page)/>
                <Route path=path!("/new/tournament") view=page(tournaments::new_tournament_page)/>
                <Route path=path!("/tournaments/:id") view=page(tournaments::tournament_page)/>
                <Route path=path!("/tournaments/:id/seat") view=page(tournaments::seat_page)/>
                <Route path=path!("/lessons") view=page(lessons::lessons_page)/>
                <Route path=path!("/lessons/:id") view=page(lessons::lesson_page)/>
                <Route path=path!("/new/question") view=page(lessons::new_question_page)/>
                <Route path=path!("/classes/:id") view=page(lessons::class_page)/>
                <Route path=path!("/cardboard") view=page(cardboard::cardboard_page)/>
                <Route path=path!("/cardboard/:paper") view=page(cardboard::sheets_page)/>
                <Route path=path!("/history") view=page(history::HistoryPage)/>
                <Route path=path!("/import") view=page(history::ImportPage)/>
                <Route path=path!("/players/:name") view=page(history::ProfilePage)/>
                <Route path=path!("/people") view=page(history::people_page)/>
                <Route path=path!("/leaderboard") view=page(history::LeaderboardPage)/>
                <Route path=path!("/sign-in") view=page(account::SignInPage)/>
                <Route path=path!("/sign-up") view=page(account::SignUpPage)/>
                <Route path=path!("/recover") view=page(account::RecoverPage)/>
                <Route path=path!("/reset/:secret") view=page(account::reset_page)/>
                <Route path=path!("/confirm-email/:secret") view=page(account::ConfirmEmailPage)/>
                <Route path=path!("/unsubscribe/:secret") view=page(account::UnsubscribePage)/>
                <Route path=path!("/account") view=page(account::overview_page)/>
                <Route path=path!("/account/notifications") view=page(account::notifications_page)/>
                <Route path=path!("/account/webhooks") view=page(account::webhooks::webhooks_page)/>
                <Route path=path!("/account/security") view=page(account::security_page)/>
                <Route path=path!("/account/tokens") view=page(account::tokens_page)/>
                <Route path=path!("/account/data") view=page(account::data_page)/>
                <Route path=path!("/inbox") view=page(inbox::inbox_page)/>
                <Route path=path!("/report/:table/:place/:number") view=page(report::report_page)/>
                <Route path=path!("/report/:table/:place") view=page(report::report_page)/>
                <Route path=path!("/players/:name/report") view=page(report::report_name_page)/>
                <Route path=path!("/admin") view=page(admin::health_page)/>
                <Route path=path!("/admin/reports") view=page(admin::reports_page)/>
                <Route path=path!("/admin/people") view=page(admin::people_page)/>
                <Route path=path!("/admin/people/:id") view=page(admin::person_page)/>
                <Route path=path!("/admin/site") view=page(admin::site_page)/>
                <Route path=path!("/admin/log") view=page(admin::log_page)/>
                <Route path=path!("/contact") view=page(contact::ContactPage)/>
                <Route path=path!("/privacy") view=page(contact::PrivacyPage)/>
            </FlatRoutes>
        </Router>
    }
}

/// Every function has a type of its own, for which Leptos would compile its routing again. Pointers share one.
fn page<View>(view: fn() -> View) -> fn() -> View {
    view
}
