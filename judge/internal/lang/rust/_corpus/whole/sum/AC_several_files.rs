mod parts;

fn main() -> std::io::Result<()> {
    Ok(println!("{}", parts::total(&std::io::read_to_string(std::io::stdin())?)))
}
