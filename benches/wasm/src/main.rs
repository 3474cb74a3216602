fn main() {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok()).expect("a count");
    println!("{}", dayseed_bench_wasm::generate(count));
}
