//! A right solution that misbehaves as its argument says. Without one it is merely untidy.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, hint, thread};

fn seconds(input: &str, climbs: bool) -> usize {
    let mut words = input.split_whitespace();
    let [_, rows, columns] = [(); 3].map(|()| words.next().unwrap().parse::<usize>().unwrap());
    let mut cells: Vec<u8> = words.flat_map(str::bytes).collect();
    let level = rows * columns;
    let mut queue = VecDeque::from([(cells.iter().position(|&cell| cell == b'1').unwrap(), 0)]);
    loop {
        let (at, moves) = queue.pop_front().unwrap();
        match cells.get(at) {
            Some(b'2') => return moves * 5,
            Some(b'.' | b'1') => cells[at] = b'o',
            _ => continue,
        }
        let (row, column) = (at % level / columns, at % columns);
        let next = [
            (column > 0).then(|| at - 1),
            (column + 1 < columns).then(|| at + 1),
            (row > 0).then(|| at - columns),
            (row + 1 < rows).then(|| at + columns),
            Some(at + level),
            at.checked_sub(level).filter(|_| climbs),
        ];
        queue.extend(next.into_iter().flatten().map(|to| (to, moves + 1)));
    }
}

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let fault = arguments.get(1).map_or("", String::as_str);
    let input = fs::read_to_string("INPUT.TXT").unwrap();
    let answer = seconds(&input, fault == "climb");
    match fault {
        "spin" => loop {
            hint::spin_loop();
        },
        "sleep" => thread::sleep(Duration::from_secs(600)),
        "flood" => while io::stdout().write_all(&[b'5'; 1 << 16]).is_ok() {},
        "hoard" => drop(hint::black_box(vec![1_u8; 64 << 20])),
        "crash" => {
            println!("{answer}");
            eprintln!("last words");
            process::exit(3);
        }
        "quirk" => println!("{}", if answer == 35 { 36 } else { answer }),
        // Leaves a sleeping child, and tells the file in the next argument its id.
        "orphan" | "orphan-and-sleep" => {
            let mut child = Command::new(&arguments[0]);
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            fs::write(&arguments[2], format!("{}\n", child.arg("sleep").spawn().unwrap().id())).unwrap();
            thread::sleep(Duration::from_secs(if fault == "orphan" { 0 } else { 600 }));
        }
        _ if answer % 2 == 0 => {
            println!("debugging output");
            fs::write("Output.txt", format!("{answer}  \r\n\r\n")).unwrap();
        }
        _ => {
            assert_eq!(io::read_to_string(io::stdin()).unwrap(), input);
            eprint!("{input}");
            print!(" {answer}");
        }
    }
}
