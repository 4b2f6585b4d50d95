//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func supported() (sets []*set) {
	x := cpu.X86
	if !x.HasAVX2 || !x.HasFMA {
		return nil
	}
	if x.HasAVX512F && x.HasAVX512DQ && x.HasAVX512VL && x.HasAVX512VNNI {
		sets = append(sets, &setAVX512)
	}
	if x.HasAVXVNNI {
		sets = append(sets, &setAVXVNNI)
	}
	return append(sets, &setAVX2)
}
