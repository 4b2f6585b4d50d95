//go:build purego || !(amd64 || arm64)

package kernel

func supported() []*set { return nil }
