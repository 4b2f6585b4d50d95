package index

import "sync"

// dictionary numbers strings from 1 up, for good. The empty string is 0.
type dictionary struct {
	mutex sync.RWMutex
	// short has nothing for the garbage collector to follow, and takes every id but a row's.
	short map[shortKey]int32
	long  map[string]int32
}

type shortKey struct {
	length uint8
	bytes  [27]byte
}

func shorten(key string) (short shortKey, fits bool) {
	short.length = uint8(copy(short.bytes[:], key))
	return short, int(short.length) == len(key)
}

func (d *dictionary) number(key string) int32 {
	if short, fits := shorten(key); fits {
		return d.short[short]
	}
	return d.long[key]
}

// find gives 0 for a string that has no number below a bound.
func (d *dictionary) find(key string, bound int) int32 {
	d.mutex.RLock()
	defer d.mutex.RUnlock()
	if number := d.number(key); int(number) < bound {
		return number
	}
	return 0
}

func (d *dictionary) add(key string) int32 {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if number := d.number(key); number != 0 || key == "" {
		return number
	}
	if d.short == nil {
		d.short, d.long = map[shortKey]int32{}, map[string]int32{}
	}
	number := int32(len(d.short) + len(d.long) + 1)
	if short, fits := shorten(key); fits {
		d.short[short] = number
	} else {
		d.long[key] = number
	}
	return number
}

// marks sets the numbers of some strings, in a list of a given length.
func (d *dictionary) marks(keys []string, length int) []bool {
	marks := make([]bool, length)
	for _, key := range keys {
		marks[d.find(key, length)] = true
	}
	marks[0] = false
	return marks
}

func (d *dictionary) size() int {
	d.mutex.RLock()
	defer d.mutex.RUnlock()
	return len(d.short) + len(d.long) + 1
}
