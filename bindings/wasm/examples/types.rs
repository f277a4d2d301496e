//! Prints the types of the jobs as TypeScript. Only checking the app's source needs them.

fn main() {
    print!("{}", ninefold_wasm::declarations::typescript());
}
