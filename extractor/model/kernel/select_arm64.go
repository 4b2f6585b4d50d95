//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func supported() []*set {
	if cpu.ARM64.HasASIMDDP {
		return []*set{&setNEON}
	}
	return nil
}
