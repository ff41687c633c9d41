fn main() -> Result<(), std::num::ParseIntError> {
    let _: i32 = "1 2".parse()?; // finding: exception | not a valid number | 不是该类型的数
    Ok(())
}
