fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let mut kept: Vec<Vec<u8>> = Vec::new();
    match line.as_str() {
        "RE" => println!("{:?}", kept[1]),
        "TLE" => loop {},
        "MLE" => (0..1024).for_each(|_| kept.push(std::hint::black_box(vec![1; 1 << 20]))),
        "OLE" => loop {
            print!("{:999}", 0)
        },
        _ => {}
    }
    println!("{line}");
}
