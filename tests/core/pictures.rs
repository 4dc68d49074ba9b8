//! Seeded random mazes, drawn as a screen would draw them, are read back exactly or refused.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

type Colour = [u8; 3];
/// True where there is a wall.
type Maze = Vec<Vec<bool>>;

const WHITE: Colour = [255; 3];
const WALL_COLOURS: [Colour; 6] = [[0; 3], [30, 64, 175], [200, 0, 0], [0, 100, 0], [90; 3], [120, 40, 140]];

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.below(10_000) as f64 / 10_000.0
    }

    /// Walls between `rooms` rooms each way, with a gap at the top and one at the bottom.
    fn maze(&mut self, rooms: std::ops::Range<usize>) -> Maze {
        let [rows, cols] = [(); 2].map(|()| 2 * (rooms.start + self.below(rooms.len())) + 1);
        let mut maze = vec![vec![true; cols]; rows];
        maze[1][1] = false;
        let mut trail = vec![(1_usize, 1_usize)];
        while let Some(&(row, col)) = trail.last() {
            let around = [(row.wrapping_sub(2), col), (row + 2, col), (row, col.wrapping_sub(2)), (row, col + 2)];
            let fresh: Vec<_> = around.into_iter().filter(|&(r, c)| r < rows && c < cols && maze[r][c]).collect();
            if fresh.is_empty() {
                trail.pop();
                continue;
            }
            let (r, c) = fresh[self.below(fresh.len())];
            (maze[r][c], maze[r.midpoint(row)][c.midpoint(col)]) = (false, false);
            trail.push((r, c));
        }
        (maze[0][1], maze[rows - 1][cols - 2]) = (false, false);
        maze
    }
}

#[derive(Clone, Copy, Debug)]
struct Style {
    wall: f64,
    passage: f64,
    /// Left, top, right and bottom.
    margins: [f64; 4],
    colour: Colour,
    is_soft: bool,
    /// In radians.
    tilt: f64,
}

impl Style {
    fn blocks(side: f64) -> Self {
        Self { wall: side, passage: side, margins: [0.0; 4], colour: [0; 3], is_soft: false, tilt: 0.0 }
    }

    fn random(dice: &mut Dice, wall: f64, passage: f64) -> Self {
        let has_margin = dice.below(3) > 0;
        let margins = [(); 4].map(|()| if has_margin { dice.between(0.0, 20.0) } else { 0.0 });
        let colour = WALL_COLOURS[dice.below(WALL_COLOURS.len())];
        Self { wall, passage, margins, colour, is_soft: dice.below(2) == 0, tilt: 0.0 }
    }

    fn draw(&self, maze: &Maze) -> Vec<Vec<Colour>> {
        let period = self.wall + self.passage;
        let length = |strips: usize| (strips / 2) as f64 * period + (strips % 2) as f64 * self.wall;
        let strip = |at: f64| (at >= 0.0).then(|| 2 * (at / period) as usize + usize::from(at % period >= self.wall));
        let [left, top, right, bottom] = self.margins;
        let (width, height) = (left + length(maze[0].len()) + right, top + length(maze.len()) + bottom);
        let is_wall = |x: f64, y: f64| {
            let (x, y) = (x + self.tilt * (y - height / 2.0), y - self.tilt * (x - width / 2.0));
            strip(y - top).zip(strip(x - left)).and_then(|(row, col)| maze.get(row)?.get(col)) == Some(&true)
        };
        let offsets: &[f64] = if self.is_soft { &[0.125, 0.375, 0.625, 0.875] } else { &[0.5] };
        let pixel = |x: f64, y: f64| {
            let points = offsets.iter().flat_map(|dy| offsets.iter().map(move |dx| (x + dx, y + dy)));
            let share = points.filter(|&(x, y)| is_wall(x, y)).count() as f64 / offsets.len().pow(2) as f64;
            self.colour.map(|channel| (255.0 - share * f64::from(255 - channel)) as u8)
        };
        let places = |length: f64| (0..length.round() as u32).map(f64::from);
        places(height).map(|y| places(width).map(|x| pixel(x, y)).collect()).collect()
    }
}

fn png(pixels: &[Vec<Colour>]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels[0].len() as u32, pixels.len() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::NoCompression);
    encoder.write_header().unwrap().write_image_data(pixels.concat().as_flattened()).unwrap();
    file
}

fn read(pixels: &[Vec<Colour>]) -> Result<Maze, String> {
    let reading = mazetrace::read_from(png(pixels).as_slice(), &mazetrace::Hints::default());
    let text = reading.map_err(|why| why.to_string())?.board.to_string();
    Ok(text.lines().map(|row| row.chars().map(|cell| cell == 'X').collect()).collect())
}

/// How many of `count` pictures are refused. None may be misread.
fn refusals(count: u64, rooms: &std::ops::Range<usize>, style: impl Fn(&mut Dice) -> Style) -> usize {
    let is_refused = |&seed: &u64| {
        let mut dice = Dice(Pcg32::seed_from_u64(seed));
        let (maze, style) = (dice.maze(rooms.clone()), style(&mut dice));
        let read = read(&style.draw(&maze));
        assert!(read.as_ref().map_or(true, |read| *read == maze), "seed {seed} is misread: {style:?}");
        read.inspect_err(|why| println!("seed {seed}, {style:?}: {why}")).is_err()
    };
    (0..count).filter(is_refused).count()
}

#[test]
fn blocks_are_read_at_any_scale() {
    let style = |dice: &mut Dice| {
        let side = dice.between(3.5, 16.0);
        Style::random(dice, side, side)
    };
    assert_eq!(refusals(300, &(3..9), style), 0);
}

#[test]
fn thin_walls_are_read_at_any_scale() {
    let style = |dice: &mut Dice| {
        let (wall, passage) = (dice.between(1.5, 4.0), dice.between(8.0, 24.0));
        Style::random(dice, wall, passage)
    };
    assert_eq!(refusals(300, &(3..9), style), 0);
}

#[test]
fn a_slight_tilt_is_straightened() {
    let style = |dice: &mut Dice| Style {
        margins: [12.0; 4],
        is_soft: true,
        tilt: dice.between(-0.03, 0.03),
        ..Style::blocks(dice.between(8.0, 14.0))
    };
    assert_eq!(refusals(40, &(3..8), style), 0);
}

#[test]
fn what_is_too_fine_to_be_sure_of_is_not_misread() {
    let tiny_blocks = |dice: &mut Dice| {
        let side = dice.between(1.3, 3.5);
        Style::random(dice, side, side)
    };
    let hairlines = |dice: &mut Dice| {
        let (wall, passage) = (dice.between(0.5, 1.5), dice.between(4.0, 12.0));
        Style { is_soft: true, ..Style::random(dice, wall, passage) }
    };
    // To refuse them all would misread none, and be of no use.
    let refused = [refusals(300, &(6..12), tiny_blocks), refusals(300, &(4..9), hairlines)];
    assert!(refused[0] <= 130 && refused[1] <= 240, "{refused:?} of 300 each are refused");
}

#[test]
fn a_cell_for_each_pixel_is_still_read_so() {
    for seed in 0..300 {
        let mut dice = Dice(Pcg32::seed_from_u64(seed));
        let (side, percent) = (8 + dice.below(30), 10 + dice.below(40));
        let room: Maze = (0..side).map(|_| (0..side).map(|_| dice.below(100) < percent).collect()).collect();
        assert_eq!(read(&Style::blocks(1.0).draw(&room)), Ok(room), "seed {seed}");
    }
}

#[test]
fn marks_on_a_screenshot_are_passed_over_or_refused() {
    let maze = Dice(Pcg32::seed_from_u64(1)).maze(4..5);
    let style = Style { margins: [20.0; 4], is_soft: true, ..Style::blocks(12.4) };
    let marked = |xs: std::ops::Range<usize>, ys: std::ops::Range<usize>, colour| {
        let mut pixels = style.draw(&maze);
        pixels[ys].iter_mut().for_each(|row| row[xs.clone()].fill(colour));
        read(&pixels)
    };
    assert_eq!(marked(37..39, 37..39, [0; 3]).as_ref(), Ok(&maze), "a speck");
    assert_eq!(marked(24..26, 50..52, WHITE).as_ref(), Ok(&maze), "a hole");
    assert_eq!(marked(33..44, 20..44, [255, 0, 0]).as_ref(), Ok(&maze), "a red route");
    assert_eq!(marked(40..70, 4..10, [0; 3]).as_ref(), Ok(&maze), "a caption");
    let barred = marked(32..46, 38..39, [0; 3]).unwrap_err();
    assert!(barred.contains("near pixel 39,39 it is neither wall nor floor"), "{barred}");
}

#[test]
fn the_lines_of_a_table_are_not_walls() {
    let maze = Dice(Pcg32::seed_from_u64(2)).maze(3..4);
    let is_dark = |row: usize, col: usize| row.is_multiple_of(2) || col.is_multiple_of(2) || maze[row / 2][col / 2];
    let ruled: Maze = (0..15).map(|row| (0..15).map(|col| is_dark(row, col)).collect()).collect();
    for (wall, passage) in [(1.0, 12.0), (1.6, 15.3)] {
        assert_eq!(read(&Style { wall, passage, ..Style::blocks(0.0) }.draw(&ruled)).as_ref(), Ok(&maze));
    }
}

#[test]
fn a_file_that_is_cut_off_is_refused() {
    let file = png(&Style::blocks(6.0).draw(&Dice(Pcg32::seed_from_u64(3)).maze(4..5)));
    let refusal = mazetrace::read_from(&file[..file.len() * 2 / 3], &mazetrace::Hints::default()).unwrap_err();
    assert!(refusal.to_string().contains("damaged"), "{refusal}");
}
