//! The classic terminal game: `cargo run --example console`.

use std::io::{self, BufRead, Write};

use minesweeper::{Game, Move, Options, Status, Tile, View};

/// Each message in English, then in Chinese.
type Text = [&'static str; 2];
const MENU: Text = ["\n1  Play\n0  Exit\nChoose: ", "\n1  开始游戏\n0  退出\n请选择："];
const BAD_CHOICE: Text = ["Please type 1 or 0.\n", "请输入 1 或 0。\n"];
const PROMPT: Text = ["Row and column: ", "请输入行和列："];
const JUNK: Text = ["Type two numbers, such as 3 5.\n", "请输入两个数字，例如 3 5。\n"];
const OFF_BOARD: Text = ["That is off the board: use 1 to 9.\n", "坐标超出棋盘：请输入 1 到 9。\n"];
const ALREADY_OPEN: Text = ["That cell is already open.\n", "这个格子已经翻开了。\n"];
const WON: Text = ["You won!\n", "恭喜，你赢了！\n"];
const LOST: Text = ["You hit a mine.\n", "很遗憾，你踩到雷了。\n"];

struct Console<R, W> {
    input: R,
    output: W,
    chinese: bool,
}

impl<R: BufRead, W: Write> Console<R, W> {
    fn say(&mut self, text: Text) -> io::Result<()> {
        write!(self.output, "{}", text[usize::from(self.chinese)])?;
        self.output.flush()
    }

    /// The words of the next line, or `None` at the end of input.
    fn ask(&mut self, prompt: Text) -> io::Result<Option<Vec<String>>> {
        self.say(prompt)?;
        let mut line = Vec::new();
        if self.input.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        // Chinese keyboards type full-width digits and commas.
        let narrow = |c| if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
        let line: String = String::from_utf8_lossy(&line).chars().map(narrow).collect();
        let words = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | '\u{feff}'));
        Ok(Some(words.filter(|word| !word.is_empty()).map(String::from).collect()))
    }

    fn show(&mut self, view: &View) -> io::Result<()> {
        let header: String = (1..=view.grid().cols()).map(|col| format!("{col:2}")).collect();
        writeln!(self.output, "\n   {header}\n  +{}", "-".repeat(header.len()))?;
        for (row, cells) in (1..).zip(view.to_rows()) {
            let cells: String = cells.chars().flat_map(|cell| [' ', cell]).collect();
            writeln!(self.output, "{row} |{cells}")?;
        }
        Ok(())
    }

    fn run(&mut self, options: &Options) -> io::Result<()> {
        while let Some(choice) = self.ask(MENU)? {
            match choice.join(" ").as_str() {
                "0" => break,
                "1" if self.play(Game::new(options).map_err(io::Error::other)?)? => {}
                "1" => break,
                _ => self.say(BAD_CHOICE)?,
            }
        }
        writeln!(self.output)
    }

    /// Returns false if the input ended before the game did.
    fn play(&mut self, mut game: Game) -> io::Result<bool> {
        self.show(game.view())?;
        while !game.status().is_over() {
            let Some(words) = self.ask(PROMPT)? else { return Ok(false) };
            match read_move(&words, game.view()) {
                Ok(played) => {
                    game.play(played).map_err(io::Error::other)?;
                    self.show(game.view())?;
                }
                Err(complaint) => self.say(complaint)?,
            }
        }
        self.say(if game.status() == Status::Won { WON } else { LOST })?;
        Ok(true)
    }
}

fn read_move(words: &[String], view: &View) -> Result<Move, Text> {
    let [row, col] = words else { return Err(JUNK) };
    let index = |word: &str| {
        let number: i64 = word.parse().map_err(|_| JUNK)?;
        usize::try_from(number.saturating_sub(1)).map_err(|_| OFF_BOARD)
    };
    let cell = view.grid().cell(index(row)?, index(col)?).map_err(|_| OFF_BOARD)?;
    if view.tile(cell) == Tile::Covered { Ok(Move::reveal(cell)) } else { Err(ALREADY_OPEN) }
}

fn main() -> io::Result<()> {
    // The variables come first, since macOS and Windows would otherwise ignore them.
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).or_else(sys_locale::get_locale);
    let chinese = locale.is_some_and(|locale| locale.starts_with("zh"));
    Console { input: io::stdin().lock(), output: io::stdout(), chinese }.run(&Options::default())
}

#[cfg(test)]
#[path = "../tests/console/session.rs"]
mod tests;
