use minesweeper::challenge::{Challenge, Marks};
use minesweeper::sharing::{daily_game, retry};
use minesweeper::{Aid, Error, FirstClick, Game, Guesses, Input, Move, Options, Origin, Status};
use proptest::prelude::*;

use crate::promises;
use crate::rules::{any_game, seeded, shown, sized};
use crate::support::{ROW, expert, played, table, win_of, won_in};

const ADDRESS: &str = "https://a-rather-long-name.github.io/games/minesweeper/index.html#challenge=";

fn link_of(game: &Game, name: &str) -> String {
    Challenge::of(game, 7, "", false).unwrap().to_link(7, name, ADDRESS.len()).unwrap()
}

fn received(game: &Game) -> Challenge {
    Challenge::from_link(&link_of(game, "")).unwrap()
}

/// Plays on, cell by cell, so that every random game has an ending.
fn finish(mut game: Game) -> Game {
    for cell in game.setup().grid.cells() {
        while !game.status().is_over() && !game.view().tile(cell).is_open() {
            game.advance_to(game.now_ms() + 333);
            if game.play(Move::reveal(cell)).unwrap().is_none() {
                game.play(Move::flag(cell)).unwrap();
            }
        }
    }
    game
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_ending_arrives_as_it_was(game in any_game().prop_map(finish)) {
        let challenge = received(&game);
        prop_assert_eq!(&challenge, &Challenge::of(&game, 7, "", false).unwrap());
        let replay = challenge.replay(&challenge.runs()[0]).unwrap();
        prop_assert_eq!(shown(&replay), shown(&game).replace('?', "#"));
        prop_assert_eq!((replay.status(), replay.time_ms()), (game.status(), game.time_ms()));
        let fresh = challenge.board().fresh_game();
        prop_assert_eq!(fresh.layout(), game.starting_layout());
        prop_assert_eq!((fresh.status(), fresh.setup().guesses), (Status::Ready, game.setup().guesses));
        prop_assert!(!link_of(&game, "").ends_with(['-', '_']));
        promises::check(&link_of(&game, "Ana"));
    }
}

#[test]
fn an_expert_win_of_300_moves_fits_in_1200_characters_at_any_pace() {
    let paces: [fn(usize) -> u32; 4] = [
        |_| 150,
        |index| (index * index * 31 % 9000) as u32,
        |index| if index % 50 == 49 { 600_000 } else { 90 },
        |_| 60_000,
    ];
    for (seed, pace) in (0..20).zip(paces.into_iter().cycle()) {
        let game = win_of(&Game::new(&expert(seed)).unwrap(), 300, pace);
        let link = link_of(&game, &"😀".repeat(20));
        assert!(ADDRESS.len() + link.len() <= 1200, "{}", link.len());
        let challenge = Challenge::from_link(&link).unwrap();
        let replay = challenge.replay(&challenge.runs()[0]).unwrap();
        let times = |game: &Game| game.events().iter().rev().take(300).map(|event| event.time_ms).collect::<Vec<_>>();
        let worst_ms = times(&game).into_iter().zip(times(&replay)).map(|(one, other)| one.abs_diff(other)).max();
        assert!(worst_ms.unwrap() <= game.time_ms() / 300 / 64 + 1);
    }
}

#[test]
fn a_longer_game_keeps_its_pace_and_drops_its_moves() {
    for moves in [500, 6000] {
        let game = win_of(&Game::new(&expert(1)).unwrap(), moves, |_| 400);
        let whole = Challenge::of(&game, 7, "", false).unwrap();
        assert!(ADDRESS.len() + link_of(&game, "").len() < 300);
        let sent = received(&game);
        let run = &sent.runs()[0];
        assert_eq!((run.has_moves(), run.score), (false, whole.runs()[0].score));
        for time_ms in (0..=8).map(|eighths| game.time_ms() / 8 * eighths) {
            assert_eq!(sent.pace(run).opened_at(time_ms), whole.pace(&whole.runs()[0]).opened_at(time_ms));
        }
    }
}

#[test]
fn two_expert_games_go_back_whole_and_eight_keep_the_senders_moves() {
    let fresh = Game::new(&expert(2)).unwrap();
    let games: Vec<Game> = (1..=10).map(|player| win_of(&fresh, 300, |_| 100 * player)).collect();
    let sent = |games: &[Game]| {
        let link = table(games).to_link(games.len() as u32, "Ana", ADDRESS.len()).unwrap();
        assert!(ADDRESS.len() + link.len() <= 2000);
        let challenge = Challenge::from_link(&link).unwrap();
        challenge.runs().iter().map(|run| (run.player, run.has_moves())).collect::<Vec<_>>()
    };
    assert_eq!(sent(&games[..2]), [(2, true), (1, true)]);
    let others = (1..=7).map(|player| (player, false));
    assert_eq!(sent(&games), [(10, true)].into_iter().chain(others).collect::<Vec<_>>());
}

#[test]
fn mines_that_moved_are_watched_but_the_friend_starts_with_the_first() {
    let forgiven = (0..).map(|seed| {
        let options = Options { guesses: Guesses::Strict, ..sized(5, 5, 9, FirstClick::Safe, seed) };
        finish(Game::new(&options).unwrap())
    });
    let game = forgiven.take(50).find(|game| game.layout() != game.starting_layout()).unwrap();
    let challenge = received(&game);
    assert_eq!(challenge.replay(&challenge.runs()[0]).unwrap().layout(), game.layout());
    assert_eq!(challenge.board().fresh_game().layout(), game.starting_layout());
}

#[test]
fn it_tells_of_help_pauses_and_repeats() {
    let marks = |game: &Game| received(game).runs()[0].marks;
    let none = Marks { helped: false, repeat: false, paused: false };
    assert_eq!(marks(&won_in(4000)), none);
    for aid in Aid::ALL {
        let mut game = played(ROW, &[(0, 1)]);
        game.input(Input::Aid(aid)).unwrap();
        assert_eq!(marks(&finish(game)), Marks { helped: aid != Aid::Pause, paused: aid == Aid::Pause, ..none });
    }
    let mut undone = played(ROW, &[(0, 1), (5, 0)]);
    undone.input(Input::Undo).unwrap();
    assert_eq!(marks(&finish(undone)), Marks { helped: true, ..none });
    assert_eq!(marks(&finish(retry(&won_in(4000)).unwrap())), Marks { repeat: true, ..none });
    assert!(Challenge::of(&won_in(4000), 7, "", true).unwrap().runs()[0].marks.repeat);
    assert_eq!(Challenge::of(&played(ROW, &[(0, 1)]), 7, "", false), Err(Error::NoMoves));
}

#[test]
fn a_daily_challenge_is_the_friends_own_daily() {
    let day = daily_game("2026-12-25").unwrap();
    let fresh = received(&win_of(&day, 100, |_| 300)).board().fresh_game();
    assert_eq!((fresh.setup().origin, fresh.save()), (Origin::Daily, day.save()));
}

#[test]
fn a_name_is_one_short_line() {
    let name = |typed: &str| Challenge::from_link(&link_of(&won_in(4000), typed)).unwrap().runs()[0].name.clone();
    assert_eq!(name("  Ana\n\tMaría \u{0} "), "Ana María");
    assert_eq!(name("\u{202e}<b>&\u{200b}"), "<b>&");
    assert_eq!(name(&"扫".repeat(5000)), "扫".repeat(20));
    assert_eq!(name("👩\u{200d}🚀"), "👩\u{200d}🚀");
}

#[test]
fn a_link_opens_as_chats_and_mail_pass_it_on() {
    let link = link_of(&win_of(&Game::new(&expert(3)).unwrap(), 300, |_| 250), "Ana");
    let lines: Vec<&str> = link.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect();
    let wrapped = ["\n", "\r\n", " ", "\n> ", "\u{200b}", "\u{ad}"].map(|gap| lines.join(gap));
    let ended = [".", "...", "。", ")", "!\"", "*", ". \n", " see you", ". Good luck, 友!\n-- Ana"]
        .map(|mark| format!("{link}{mark}"));
    for text in wrapped.iter().chain(&ended) {
        assert_eq!(Challenge::from_link(text), Challenge::from_link(&link));
    }
}

#[test]
fn a_cut_changed_or_oversized_link_is_refused() {
    let link = table(&[won_in(4000), won_in(9000)]).to_link(1, "Ana", 0).unwrap();
    for at in 0..link.len() {
        assert_eq!(Challenge::from_link(&link[..at]), Err(Error::Truncated { format: "link" }));
        for letter in ["A", "g", "_", "%"].into_iter().filter(|&letter| letter != &link[at..=at]) {
            let changed = [&link[..at], letter, &link[at + 1..]].concat();
            assert_eq!(Challenge::from_link(&changed).unwrap_err().code(), "invalid_file");
        }
    }
    assert!(Challenge::from_link(&format!("{link}AAAA")).is_err());
    assert_eq!(Challenge::from_link(&link.repeat(1000)), Err(Error::Damaged { format: "link", part: "size" }));
    let nine = table(&vec![won_in(4000); 9]).to_text();
    assert!(Challenge::from_text(&nine).is_ok() && Challenge::from_link(&nine).is_err());
}

#[test]
fn eight_players_on_the_largest_board_still_open() {
    let game = finish(Game::new(&sized(255, 255, 9000, FirstClick::Opening, 1)).unwrap());
    let mut challenge = Challenge::of(&game, 0, "", false).unwrap();
    for player in 1..8 {
        challenge.merge(Challenge::of(&game, player, &"😀".repeat(20), false).unwrap(), &[]);
    }
    assert_eq!(Challenge::from_link(&challenge.to_link(0, "", 0).unwrap()).unwrap().runs().len(), 8);
}
