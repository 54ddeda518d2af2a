#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| fourthseat::fuzzing::language(input));
