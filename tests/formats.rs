//! Maps as people save and type them.

use pathscope::Grid;

fn walls(text: &str) -> String {
    let grid = Grid::parse(text).unwrap_or_else(|error| panic!("{error} in {text:?}"));
    let symbol = |cell| if grid.is_wall(cell).unwrap() { '#' } else { '.' };
    let row = |y| (0..grid.width()).map(|x| symbol([x, y])).collect::<String>();
    (0..grid.height()).map(row).collect::<Vec<_>>().join("/")
}

#[test]
fn every_spelling_gives_the_same_walls() {
    let spellings = [
        "...#\n.#..",
        "\u{feff}...#\r\n.#..\r\n\r\n",
        "...#\r.#..\r",
        "\n\n    ...#  \n\n\t.#..\n",
        ". . . #\n.\u{a0}#\u{a0}.\u{a0}.",
        "…X\n.x..",
        "Level 1\n=======\n...#\n.#..",
        "# My map\n```text\n...#\n.#..\n```",
        "미로\n...#\n.#..",
        "Level [1] (4x2), size = small\n...#\n.#..",
        "0,0,0,1\n0,1,0,0",
        "a,b,c,d\n0, 0, 0, -1,\n0, −1, 0, 0,\n,,,",
        "sep=;\n\"0\";\"0\";\"0\";\"1\"\n\"0\";\"1\";\"0\";\"0\"",
        "0\t0\t0\t1\n0\t1\t0\t0",
        "0.0 0.0 0.0 1.0\n0.0 1.0 0.0 0.0",
        "0001\n0100",
        "[[0,0,0,1],[0,1,0,0]]",
        "[\n  [\n    0,\n    0,\n    0,\n    1\n  ],\n  [\n    0,\n    1,\n    0,\n    0\n  ]\n]",
        "{\"name\": \"a [b]\", \"size\": [4, 2], \"rows\": [[0,0,0,1],[0,1,0,0]]}",
        "[\"...#\", \".#..\"]",
        "#include <x.h>\n// it's a map\nint map[2][4] = {\n {0, 0, 0, -1}, /* a */\n {0, -1, 0, 0},\n};",
        "int map[8] = {\n0,0,0,1,\n0,1,0,0\n};",
        "{0,0,0,1},\n{0,1,0,0},",
        "grid = [  # level\n (0, 0, 0, 1),\n (0, 1, 0, 0),\n]",
        "np.array([[0. 0. 0. 1.]\n [0. 1. 0. 0.]])",
        "type octile\nheight 2\nwidth 4\nmap\n.GS@\n.T..",
        "width 4\r\nheight 2\r\ntype octile\r\nmap\r\n...O\r\n.W..",
    ];
    for text in spellings {
        assert_eq!(walls(text), "...#/.#..", "{text:?}");
    }
}

#[test]
fn endpoints_and_terrain_are_kept() {
    let grid = Grid::parse("S29\n.#G").unwrap();
    assert_eq!((grid.start, grid.goal, grid.terrain([2, 0])), (Some([0, 0]), Some([2, 1]), Ok(9)));
    for text in ["5#\nstart: 0, 0\ngoal: 1, 0", "{\"start\":[0,0],\"goal\":[1,0],\"rows\":[[0,1]]}"] {
        let grid = Grid::parse(text).unwrap();
        assert_eq!((grid.start, grid.goal), (Some([0, 0]), Some([1, 0])));
    }
    assert_eq!(Grid::parse("type octile\nheight 1\nwidth 2\nmap\nSG").unwrap().start, None);
}

#[test]
fn what_is_ambiguous_is_named_with_its_place() {
    let refusals = [
        ("", "no map found"),
        ("just words", "no map found"),
        ("....\n...", "line 2, column 4: this row has 3 cells, but 4"),
        ("..\n  ...", "line 2, column 5: this row has 3 cells, but 2"),
        ("..?.\n....", "line 1, column 3: unknown symbol \"?\""),
        ("s..g\n....", "line 1, column 1: unknown symbol \"s\""),
        ("S.\n.S", "line 2, column 2: a second start"),
        ("0,1\n0,2", "line 2, column 3: unknown symbol \"2\""),
        ("0,10\n0,0,0", "line 1, column 3: unknown symbol \"10\""),
        ("0,,1\n0,0,1", "line 1, column 3: a cell is empty"),
        ("[[0,1],[0]]", "line 1, column 10: this row has 1 cells"),
        ("[[0,1],[0,1]", "line 1, column 1: the brackets"),
        ("a = [[0]]\nb = [[1]]", "line 2, column 6: the brackets"),
        ("type octile-corner\nheight 1\nwidth 1\nmap\n.", "\"octile-corner\" is a different format"),
        ("type octile\nheight 2\nwidth 1\nmap\n.", "has 1 rows, but its header says 2"),
        ("type octile\nheight 99999\nwidth 1\nmap\n.", "from 1 to 4096"),
        ("..\nstart: 5, 0", "start [5, 0] is off"),
    ];
    for (text, message) in refusals {
        let error = Grid::parse(text).expect_err(text).to_string();
        assert!(error.contains(message), "{text:?} gave {error}");
    }
}

#[test]
fn limits_hold() {
    assert_eq!(Grid::parse(&".".repeat(4096)).unwrap().width(), 4096);
    for text in [".".repeat(4097), ".\n".repeat(4097)] {
        assert!(Grid::parse(&text).unwrap_err().to_string().contains("4096"));
    }
    assert!(Grid::parse(&" ".repeat((64 << 20) + 1)).unwrap_err().to_string().contains("64 MB"));
    assert!(Grid::parse(&"[".repeat(100_000)).unwrap_err().to_string().contains("column 17"));
}
