package java

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The tags of the constant pool that matter here (JVM specification, 4.4).
const (
	tagText      = 1
	tagLong      = 5
	tagDouble    = 6
	tagClass     = 7
	tagField     = 9
	tagMethod    = 10
	tagInterface = 11
)

// classFile is a Java class, read as far as the end of its constant pool. The
// pool names every class and member that the code can use without reflection.
type classFile struct {
	data      []byte
	constants []constant
	poolEnd   int
}

type constant struct {
	tag  byte
	at   int // of its body in the file
	body []byte
}

var errClassFile = errors.New("not a class file that is understood")

func parseClass(data []byte) (*classFile, error) {
	if len(data) < 10 || binary.BigEndian.Uint32(data) != 0xCAFEBABE {
		return nil, errClassFile
	}
	sizes := [...]int{tagText: 2, 3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4}
	c := &classFile{data: data, constants: make([]constant, u16(data[8:])), poolEnd: 10}
	for i := 1; i < len(c.constants); i++ {
		rest := data[c.poolEnd:]
		if len(rest) < 3 || int(rest[0]) >= len(sizes) || sizes[rest[0]] == 0 {
			return nil, errClassFile
		}
		tag, size := rest[0], sizes[rest[0]]
		if tag == tagText {
			size += u16(rest[1:])
		}
		if len(rest) < 1+size+6 {
			return nil, errClassFile
		}
		c.constants[i] = constant{tag, c.poolEnd + 1, rest[1 : 1+size]}
		c.poolEnd += 1 + size
		if tag == tagLong || tag == tagDouble {
			i++
		}
	}
	if len(c.constants) < 2 {
		return nil, errClassFile
	}
	return c, nil
}

func u16(b []byte) int {
	if len(b) < 2 {
		return 0
	}
	return int(binary.BigEndian.Uint16(b))
}

// follow returns the body of the constant whose index lies at offset in b.
func (c *classFile) follow(b []byte, offset int) []byte {
	if i := u16(b[min(offset, len(b)):]); i < len(c.constants) {
		return c.constants[i].body
	}
	return nil
}

func (c *classFile) text(b []byte, offset int) string {
	body := c.follow(b, offset)
	return string(body[min(2, len(body)):])
}

func (c *classFile) name() string  { return c.text(c.follow(c.data, c.poolEnd+2), 0) }
func (c *classFile) super() string { return c.text(c.follow(c.data, c.poolEnd+4), 0) }

// member reads a reference to a field or a method.
func (c *classFile) member(ref constant) (owner, name, descriptor string) {
	nameAndType := c.follow(ref.body, 2)
	return c.text(c.follow(ref.body, 0), 0), c.text(nameAndType, 0), c.text(nameAndType, 2)
}

// redirect returns the file with the owner of refs changed to the class to.
func (c *classFile) redirect(refs []constant, to string) ([]byte, error) {
	count := len(c.constants)
	if len(refs) == 0 {
		return c.data, nil
	} else if count+2 > 0xFFFF {
		return nil, errClassFile
	}
	added := append(binary.BigEndian.AppendUint16([]byte{tagText}, uint16(len(to))), to...)
	added = binary.BigEndian.AppendUint16(append(added, tagClass), uint16(count))
	data := slices.Concat(c.data[:c.poolEnd], added, c.data[c.poolEnd:])
	binary.BigEndian.PutUint16(data[8:], uint16(count+2))
	for _, ref := range refs {
		binary.BigEndian.PutUint16(data[ref.at:], uint16(count+1))
	}
	return data, nil
}
