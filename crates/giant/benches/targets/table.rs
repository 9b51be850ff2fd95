//! The table of targets.

/// It is printed as it is filled.
pub(crate) struct Targets {
    pub(crate) all_met: bool,
}

impl Targets {
    pub(crate) fn start() -> Self {
        println!(
            "\n{:<36}{:>10}{:>10}{:>13}{:>12}",
            "Work", "Measured", "Baseline", "Ratio", "Target"
        );
        Self { all_met: true }
    }

    fn line(&mut self, work: &str, [measured, baseline, ratio, target]: [String; 4], met: bool) {
        let verdict = if met { "met" } else { "MISSED" };
        println!("{work:<36}{measured:>10}{baseline:>10}{ratio:>13}{target:>12}  {verdict}");
        self.all_met &= met;
    }

    pub(crate) fn ratio(
        &mut self,
        work: &str,
        [ours, baseline]: [f64; 2],
        show: fn(f64) -> String,
        most: f64,
    ) {
        let ratio = ours / baseline;
        let cells = [
            show(ours),
            show(baseline),
            format!("{ratio:.1}×"),
            format!("≤ {most}×"),
        ];
        self.line(work, cells, ratio <= most);
    }

    pub(crate) fn speed_up(&mut self, work: &str, [ours, baseline]: [f64; 2], least: f64) {
        let ratio = baseline / ours;
        let cells = [
            time(ours),
            time(baseline),
            format!("{ratio:.0}× faster"),
            format!("≥ {least}×"),
        ];
        self.line(work, cells, ratio >= least);
    }

    /// A ratio of times that has no target.
    pub(crate) fn aside(work: &str, [ours, baseline]: [f64; 2]) {
        let ratio = format!("{:.1}×", ours / baseline);
        println!(
            "{work:<36}{:>10}{:>10}{ratio:>13}",
            time(ours),
            time(baseline)
        );
    }

    pub(crate) fn bound(&mut self, work: &str, ours: f64, show: fn(f64) -> String, most: f64) {
        let cells = [
            show(ours),
            String::new(),
            String::new(),
            format!("≤ {}", show(most)),
        ];
        self.line(work, cells, ours <= most);
    }
}

pub(crate) fn time(seconds: f64) -> String {
    match seconds {
        ..0.001 => format!("{:.0} µs", seconds * 1e6),
        ..0.1 => format!("{:.1} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

pub(crate) fn memory(megabytes: f64) -> String {
    format!("{megabytes:.1} MB")
}
