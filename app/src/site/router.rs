//! Which page answers at which address.

use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};
use protocol::refusal;

use super::{admin, contact, home};
use crate::{
    account::pages::{self as account, inbox, report},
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
    ui::{load::Failure, prelude::*},
};

#[component]
pub fn Pages() -> impl IntoView {
    view! {
        <Router>
            <FlatRoutes fallback=|| view! { <Failure error=refusal!(NotFound, "not-found")/> }>
                <Route path=path!("/cards") view=album::AlbumPage/>
                <Route path=path!("/cards/:id") view=album::CardPage/>
                <Route path=path!("/glossary") view=glossary::GlossaryPage/>
                <Route path=path!("/glossary/:shelf/:id") view=glossary::EntryPage/>
                <Route path=path!("/learn") view=tutorial::LearnPage/>
                <Route path=path!("/learn/play") view=tutorial::FinalePage/>
                <Route path=path!("/learn/:id") view=tutorial::LessonPage/>
                <Route path=path!("/sky") view=real_sky::RealSkyPage/>
                <Route path=path!("/chart") view=charts::chart_page/>
                <Route path=path!("/charts") view=charts::charts_page/>
                <Route path=path!("/charts/:id") view=charts::saved_chart_page/>
                <Route path=path!("/shared-charts/:secret") view=charts::shared_chart_page/>
                <Route path=path!("/board") view=free_board::FreeBoardPage/>
                <Route path=path!("/puzzles") view=puzzles::PuzzlesPage/>
                <Route path=path!("/puzzles/next") view=puzzles::NextPuzzlePage/>
                <Route path=path!("/puzzles/:id") view=puzzles::PuzzlePage/>
                <Route path=path!("/tables/:id/puzzles/:at") view=puzzles::MissedCardPage/>
                <Route path=path!("/rules/astralida") view=rulebook::AstralidaRulesPage/>
                <Route path=path!("/rules/sympathia") view=rulebook::SympathiaRulesPage/>
                <Route path=path!("/") view=home::HomePage/>
                <Route path=path!("/lobby") view=lists::LobbyPage/>
                <Route path=path!("/games") view=lists::MyGamesPage/>
                <Route path=path!("/games/next") view=lists::NextGamePage/>
                <Route path=path!("/new/astralida") view=astralida::NewAstralidaPage/>
                <Route path=path!("/daily") view=daily::DailyPage/>
                <Route path=path!("/daily/:date") view=daily::PastDailyPage/>
                <Route path=path!("/ladder") view=ladder::LadderPage/>
                <Route path=path!("/tables/:id") view=table::TablePage/>
                <Route path=path!("/tables/:id/settings") view=table::settings_page/>
                <Route path=path!("/tables/:id/plan") view=astralida::plan_page/>
                <Route path=path!("/new/sympathia") view=sympathia::NewStoryPage/>
                <Route path=path!("/tables/:id/story") view=sympathia::StoryPage/>
                <Route path=path!("/tables/:id/correct/:turn/:event") view=sympathia::correction_page/>
                <Route path=path!("/shelf") view=sympathia::shelf_page/>
                <Route path=path!("/notebook") view=sympathia::notebook_page/>
                <Route path=path!("/notebook/:id") view=sympathia::notebook_entry_page/>
                <Route path=path!("/tarot") view=sympathia::DeckPage/>
                <Route path=path!("/tables/:id/review") view=astralida::ReviewPage/>
                <Route path=path!("/club") view=club::club_page/>
                <Route path=path!("/screen/:id") view=club::screen_page/>
                <Route path=path!("/tables/:id/screen") view=club::table_screen_page/>
                <Route path=path!("/join") view=rooms::code_page/>
                <Route path=path!("/join/:id") view=rooms::entrance_page/>
                <Route path=path!("/tournaments") view=tournaments::tournaments_page/>
                <Route path=path!("/new/tournament") view=tournaments::new_tournament_page/>
                <Route path=path!("/tournaments/:id") view=tournaments::tournament_page/>
                <Route path=path!("/tournaments/:id/seat") view=tournaments::seat_page/>
                <Route path=path!("/lessons") view=lessons::lessons_page/>
                <Route path=path!("/lessons/:id") view=lessons::lesson_page/>
                <Route path=path!("/new/question") view=lessons::new_question_page/>
                <Route path=path!("/classes/:id") view=lessons::class_page/>
                <Route path=path!("/cardboard") view=cardboard::cardboard_page/>
                <Route path=path!("/cardboard/:paper") view=cardboard::sheets_page/>
                <Route path=path!("/history") view=history::HistoryPage/>
                <Route path=path!("/import") view=history::ImportPage/>
                <Route path=path!("/players/:name") view=history::ProfilePage/>
                <Route path=path!("/people") view=history::people_page/>
                <Route path=path!("/leaderboard") view=history::LeaderboardPage/>
                <Route path=path!("/sign-in") view=account::SignInPage/>
                <Route path=path!("/sign-up") view=account::SignUpPage/>
                <Route path=path!("/recover") view=account::RecoverPage/>
                <Route path=path!("/reset/:secret") view=account::reset_page/>
                <Route path=path!("/confirm-email/:secret") view=account::ConfirmEmailPage/>
                <Route path=path!("/unsubscribe/:secret") view=account::UnsubscribePage/>
                <Route path=path!("/account") view=account::overview_page/>
                <Route path=path!("/account/notifications") view=account::notifications_page/>
                <Route path=path!("/account/webhooks") view=account::webhooks::webhooks_page/>
                <Route path=path!("/account/security") view=account::security_page/>
                <Route path=path!("/account/tokens") view=account::tokens_page/>
                <Route path=path!("/account/data") view=account::data_page/>
                <Route path=path!("/inbox") view=inbox::inbox_page/>
                <Route path=path!("/report/:table/:place/:number") view=report::report_page/>
                <Route path=path!("/report/:table/:place") view=report::report_page/>
                <Route path=path!("/players/:name/report") view=report::report_name_page/>
                <Route path=path!("/admin") view=admin::health_page/>
                <Route path=path!("/admin/reports") view=admin::reports_page/>
                <Route path=path!("/admin/people") view=admin::people_page/>
                <Route path=path!("/admin/people/:id") view=admin::person_page/>
                <Route path=path!("/admin/site") view=admin::site_page/>
                <Route path=path!("/admin/log") view=admin::log_page/>
                <Route path=path!("/contact") view=contact::ContactPage/>
                <Route path=path!("/privacy") view=contact::PrivacyPage/>
            </FlatRoutes>
        </Router>
    }
}
