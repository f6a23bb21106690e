package sandbox

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_X86_64

func oldOpenCalls() []uint32 { return oneOf(unix.SYS_OPEN) }

func oldMetadataCalls() []uint32 {
	return oneOf(unix.SYS_CHMOD, unix.SYS_CHOWN, unix.SYS_LCHOWN, unix.SYS_UTIME, unix.SYS_UTIMES, unix.SYS_FUTIMESAT)
}
