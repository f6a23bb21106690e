package sandbox

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_AARCH64

// arm64 has only the newer forms of these calls.
func oldOpenCalls() []uint32     { return nil }
func oldMetadataCalls() []uint32 { return nil }
