//! The demo's own program checks the demo.

use std::process::Command;

#[test]
fn check_finds_no_fault_and_prints_only_its_report() {
    let output = Command::new(env!("CARGO_BIN_EXE_demo")).args(["check", "--json"]).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && report.starts_with('{'), "{report}");
    assert!(report.contains("\"errors\": 0,") && report.contains("\"warnings\": 0,"), "{report}");
}
