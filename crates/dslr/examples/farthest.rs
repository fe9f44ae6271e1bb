//! Lists the registers that take the most commands to reach from a given one.
//!
//! `cargo run -p statewalk-dslr --example farthest 1234`

use statewalk_dslr::{Register, shortest_each};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let from: Register = std::env::args().nth(1).as_deref().unwrap_or("0").parse()?;
    let pairs: Vec<_> = Register::all().map(|to| (from, to)).collect();
    let routes = shortest_each(&pairs);
    let longest = routes.iter().map(|route| route.len()).max();
    for (to, route) in Register::all().zip(routes) {
        if Some(route.len()) == longest {
            println!("{from:04} -> {to:04}  {route}");
        }
    }
    Ok(())
}
