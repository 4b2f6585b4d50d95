// Package benchmark times the explorer's routes through HTTP, on a made-up archive or on real readings. It holds only benchmarks.
package benchmark
