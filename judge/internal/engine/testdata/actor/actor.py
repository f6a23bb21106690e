act = input()
kept = []
if act == "RE":
    print(kept[1])
while act == "TLE":
    pass
while act == "MLE" and len(kept) < 1024:
    kept.append(bytearray(b"x") * (1 << 20))
while act == "OLE":
    print("x" * 999)
print(act)
