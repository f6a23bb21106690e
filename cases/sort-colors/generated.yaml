# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {nums: [0]}
    output: [0]
  - name: "every-5-2"
    input: {nums: [1]}
    output: [1]
  - name: "every-5-3"
    input: {nums: [0, 0]}
    output: [0, 0]
  - name: "every-5-4"
    input: {nums: [0, 1]}
    output: [0, 1]
  - name: "every-5-5"
    input: {nums: [0, 2]}
    output: [0, 2]
  - name: "every-5-6"
    input: {nums: [1, 1]}
    output: [1, 1]
  - name: "every-5-7"
    input: {nums: [1, 2]}
    output: [1, 2]
  - name: "every-5-8"
    input: {nums: [2, 0]}
    output: [0, 2]
  - name: "every-5-9"
    input: {nums: [2, 1]}
    output: [1, 2]
  - name: "every-5-10"
    input: {nums: [2, 2]}
    output: [2, 2]
  - name: "every-5-11"
    input: {nums: [0, 0, 0]}
    output: [0, 0, 0]
  - name: "every-5-12"
    input: {nums: [0, 0, 1]}
    output: [0, 0, 1]
  - name: "every-5-13"
    input: {nums: [0, 0, 2]}
    output: [0, 0, 2]
  - name: "every-5-14"
    input: {nums: [0, 1, 0]}
    output: [0, 0, 1]
  - name: "every-5-15"
    input: {nums: [0, 1, 1]}
    output: [0, 1, 1]
  - name: "every-5-16"
    input: {nums: [0, 2, 0]}
    output: [0, 0, 2]
  - name: "every-5-17"
    input: {nums: [0, 2, 1]}
    output: [0, 1, 2]
  - name: "every-5-18"
    input: {nums: [0, 2, 2]}
    output: [0, 2, 2]
  - name: "every-5-19"
    input: {nums: [1, 0, 0]}
    output: [0, 0, 1]
  - name: "every-5-20"
    input: {nums: [1, 0, 1]}
    output: [0, 1, 1]
  - name: "every-5-21"
    input: {nums: [1, 0, 2]}
    output: [0, 1, 2]
  - name: "every-5-22"
    input: {nums: [1, 1, 0]}
    output: [0, 1, 1]
  - name: "every-5-23"
    input: {nums: [1, 1, 2]}
    output: [1, 1, 2]
  - name: "every-5-24"
    input: {nums: [1, 2, 1]}
    output: [1, 1, 2]
  - name: "every-5-25"
    input: {nums: [1, 2, 2]}
    output: [1, 2, 2]
  - name: "every-5-26"
    input: {nums: [2, 0, 0]}
    output: [0, 0, 2]
  - name: "every-5-27"
    input: {nums: [2, 0, 1]}
    output: [0, 1, 2]
  - name: "every-5-28"
    input: {nums: [2, 0, 2]}
    output: [0, 2, 2]
  - name: "every-5-29"
    input: {nums: [2, 1, 0]}
    output: [0, 1, 2]
  - name: "every-5-30"
    input: {nums: [2, 1, 1]}
    output: [1, 1, 2]
  - name: "every-5-31"
    input: {nums: [2, 2, 1]}
    output: [1, 2, 2]
  - name: "every-5-32"
    input: {nums: [2, 2, 2]}
    output: [2, 2, 2]
  - name: "every-5-33"
    input: {nums: [0, 0, 0, 0]}
    output: [0, 0, 0, 0]
  - name: "every-5-34"
    input: {nums: [0, 0, 0, 1]}
    output: [0, 0, 0, 1]
  - name: "every-5-35"
    input: {nums: [0, 0, 0, 2]}
    output: [0, 0, 0, 2]
  - name: "every-5-36"
    input: {nums: [0, 0, 1, 0]}
    output: [0, 0, 0, 1]
  - name: "every-5-37"
    input: {nums: [0, 0, 1, 1]}
    output: [0, 0, 1, 1]
  - name: "every-5-38"
    input: {nums: [0, 0, 1, 2]}
    output: [0, 0, 1, 2]
  - name: "every-5-39"
    input: {nums: [0, 0, 2, 0]}
    output: [0, 0, 0, 2]
  - name: "every-5-40"
    input: {nums: [0, 0, 2, 1]}
    output: [0, 0, 1, 2]
  - name: "every-5-41"
    input: {nums: [0, 0, 2, 2]}
    output: [0, 0, 2, 2]
  - name: "every-5-42"
    input: {nums: [0, 1, 0, 0]}
    output: [0, 0, 0, 1]
  - name: "every-5-43"
    input: {nums: [0, 1, 0, 1]}
    output: [0, 0, 1, 1]
  - name: "every-5-44"
    input: {nums: [0, 1, 0, 2]}
    output: [0, 0, 1, 2]
  - name: "every-5-45"
    input: {nums: [0, 1, 1, 0]}
    output: [0, 0, 1, 1]
  - name: "every-5-46"
    input: {nums: [0, 1, 1, 1]}
    output: [0, 1, 1, 1]
  - name: "every-5-47"
    input: {nums: [0, 1, 1, 2]}
    output: [0, 1, 1, 2]
  - name: "every-5-48"
    input: {nums: [0, 1, 2, 0]}
    output: [0, 0, 1, 2]
  - name: "every-5-49"
    input: {nums: [0, 1, 2, 1]}
    output: [0, 1, 1, 2]
  - name: "every-5-50"
    input: {nums: [0, 1, 2, 2]}
    output: [0, 1, 2, 2]
  - name: "every-5-51"
    input: {nums: [0, 2, 0, 0]}
    output: [0, 0, 0, 2]
  - name: "every-5-52"
    input: {nums: [0, 2, 0, 1]}
    output: [0, 0, 1, 2]
  - name: "every-5-53"
    input: {nums: [0, 2, 0, 2]}
    output: [0, 0, 2, 2]
  - name: "every-5-54"
    input: {nums: [0, 2, 1, 0]}
    output: [0, 0, 1, 2]
  - name: "every-5-55"
    input: {nums: [0, 2, 1, 1]}
    output: [0, 1, 1, 2]
  - name: "every-5-56"
    input: {nums: [0, 2, 1, 2]}
    output: [0, 1, 2, 2]
  - name: "every-5-57"
    input: {nums: [0, 2, 2, 0]}
    output: [0, 0, 2, 2]
  - name: "every-5-58"
    input: {nums: [0, 2, 2, 1]}
    output: [0, 1, 2, 2]
  - name: "every-5-59"
    input: {nums: [0, 2, 2, 2]}
    output: [0, 2, 2, 2]
  - name: "every-5-60"
    input: {nums: [1, 0, 0, 0]}
    output: [0, 0, 0, 1]
  - name: "every-5-61"
    input: {nums: [1, 0, 0, 1]}
    output: [0, 0, 1, 1]
  - name: "every-5-62"
    input: {nums: [1, 0, 0, 2]}
    output: [0, 0, 1, 2]
  - name: "every-5-63"
    input: {nums: [1, 0, 1, 0]}
    output: [0, 0, 1, 1]
  - name: "every-5-64"
    input: {nums: [1, 0, 1, 1]}
    output: [0, 1, 1, 1]
  - name: "every-5-65"
    input: {nums: [1, 0, 1, 2]}
    output: [0, 1, 1, 2]
  - name: "every-5-66"
    input: {nums: [1, 0, 2, 0]}
    output: [0, 0, 1, 2]
  - name: "every-5-67"
    input: {nums: [1, 0, 2, 1]}
    output: [0, 1, 1, 2]
  - name: "every-5-68"
    input: {nums: [1, 0, 2, 2]}
    output: [0, 1, 2, 2]
  - name: "every-5-69"
    input: {nums: [1, 1, 0, 0]}
    output: [0, 0, 1, 1]
  - name: "every-5-70"
    input: {nums: [1, 1, 0, 1]}
    output: [0, 1, 1, 1]
  - name: "every-5-71"
    input: {nums: [1, 1, 0, 2]}
    output: [0, 1, 1, 2]
  - name: "every-5-72"
    input: {nums: [1, 1, 1, 0]}
    output: [0, 1, 1, 1]
  - name: "every-5-73"
    input: {nums: [1, 1, 1, 1]}
    output: [1, 1, 1, 1]
  - name: "every-5-74"
    input: {nums: [1, 1, 1, 2]}
    output: [1, 1, 1, 2]
  - name: "every-5-75"
    input: {nums: [1, 1, 2, 0]}
    output: [0, 1, 1, 2]
  - name: "every-5-76"
    input: {nums: [1, 1, 2, 1]}
    output: [1, 1, 1, 2]
  - name: "every-5-77"
    input: {nums: [1, 1, 2, 2]}
    output: [1, 1, 2, 2]
  - name: "every-5-78"
    input: {nums: [1, 2, 0, 0]}
    output: [0, 0, 1, 2]
  - name: "every-5-79"
    input: {nums: [1, 2, 0, 1]}
    output: [0, 1, 1, 2]
  - name: "every-5-80"
    input: {nums: [1, 2, 0, 2]}
    output: [0, 1, 2, 2]
  - name: "every-5-81"
    input: {nums: [1, 2, 1, 0]}
    output: [0, 1, 1, 2]
  - name: "every-5-82"
    input: {nums: [1, 2, 1, 1]}
    output: [1, 1, 1, 2]
  - name: "every-5-83"
    input: {nums: [1, 2, 1, 2]}
    output: [1, 1, 2, 2]
  - name: "every-5-84"
    input: {nums: [1, 2, 2, 0]}
    output: [0, 1, 2, 2]
  - name: "every-5-85"
    input: {nums: [1, 2, 2, 1]}
    output: [1, 1, 2, 2]
  - name: "every-5-86"
    input: {nums: [1, 2, 2, 2]}
    output: [1, 2, 2, 2]
  - name: "every-5-87"
    input: {nums: [2, 0, 0, 0]}
    output: [0, 0, 0, 2]
  - name: "every-5-88"
    input: {nums: [2, 0, 0, 1]}
    output: [0, 0, 1, 2]
  - name: "every-5-89"
    input: {nums: [2, 0, 0, 2]}
    output: [0, 0, 2, 2]
  - name: "every-5-90"
    input: {nums: [2, 0, 1, 0]}
    output: [0, 0, 1, 2]
  - name: "every-5-91"
    input: {nums: [2, 0, 1, 1]}
    output: [0, 1, 1, 2]
  - name: "every-5-92"
    input: {nums: [2, 0, 1, 2]}
    output: [0, 1, 2, 2]
  - name: "every-5-93"
    input: {nums: [2, 0, 2, 0]}
    output: [0, 0, 2, 2]
  - name: "every-5-94"
    input: {nums: [2, 0, 2, 1]}
    output: [0, 1, 2, 2]
  - name: "every-5-95"
    input: {nums: [2, 0, 2, 2]}
    output: [0, 2, 2, 2]
  - name: "every-5-96"
    input: {nums: [2, 1, 0, 0]}
    output: [0, 0, 1, 2]
  - name: "every-5-97"
    input: {nums: [2, 1, 0, 1]}
    output: [0, 1, 1, 2]
  - name: "every-5-98"
    input: {nums: [2, 1, 0, 2]}
    output: [0, 1, 2, 2]
  - name: "every-5-99"
    input: {nums: [2, 1, 1, 0]}
    output: [0, 1, 1, 2]
  - name: "every-5-100"
    input: {nums: [2, 1, 1, 1]}
    output: [1, 1, 1, 2]
  - name: "every-5-101"
    input: {nums: [2, 1, 1, 2]}
    output: [1, 1, 2, 2]
  - name: "every-5-102"
    input: {nums: [2, 1, 2, 0]}
    output: [0, 1, 2, 2]
  - name: "every-5-103"
    input: {nums: [2, 1, 2, 1]}
    output: [1, 1, 2, 2]
  - name: "every-5-104"
    input: {nums: [2, 1, 2, 2]}
    output: [1, 2, 2, 2]
  - name: "every-5-105"
    input: {nums: [2, 2, 0, 0]}
    output: [0, 0, 2, 2]
  - name: "every-5-106"
    input: {nums: [2, 2, 0, 1]}
    output: [0, 1, 2, 2]
  - name: "every-5-107"
    input: {nums: [2, 2, 0, 2]}
    output: [0, 2, 2, 2]
  - name: "every-5-108"
    input: {nums: [2, 2, 1, 0]}
    output: [0, 1, 2, 2]
  - name: "every-5-109"
    input: {nums: [2, 2, 1, 1]}
    output: [1, 1, 2, 2]
  - name: "every-5-110"
    input: {nums: [2, 2, 1, 2]}
    output: [1, 2, 2, 2]
  - name: "every-5-111"
    input: {nums: [2, 2, 2, 0]}
    output: [0, 2, 2, 2]
  - name: "every-5-112"
    input: {nums: [2, 2, 2, 1]}
    output: [1, 2, 2, 2]
  - name: "every-5-113"
    input: {nums: [2, 2, 2, 2]}
    output: [2, 2, 2, 2]
  - name: "every-5-114"
    input: {nums: [0, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 0]
  - name: "every-5-115"
    input: {nums: [0, 0, 0, 0, 1]}
    output: [0, 0, 0, 0, 1]
  - name: "every-5-116"
    input: {nums: [0, 0, 0, 0, 2]}
    output: [0, 0, 0, 0, 2]
  - name: "every-5-117"
    input: {nums: [0, 0, 0, 1, 0]}
    output: [0, 0, 0, 0, 1]
  - name: "every-5-118"
    input: {nums: [0, 0, 0, 1, 1]}
    output: [0, 0, 0, 1, 1]
  - name: "every-5-119"
    input: {nums: [0, 0, 0, 1, 2]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-120"
    input: {nums: [0, 0, 0, 2, 0]}
    output: [0, 0, 0, 0, 2]
  - name: "every-5-121"
    input: {nums: [0, 0, 0, 2, 1]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-122"
    input: {nums: [0, 0, 0, 2, 2]}
    output: [0, 0, 0, 2, 2]
  - name: "every-5-123"
    input: {nums: [0, 0, 1, 0, 0]}
    output: [0, 0, 0, 0, 1]
  - name: "every-5-124"
    input: {nums: [0, 0, 1, 0, 1]}
    output: [0, 0, 0, 1, 1]
  - name: "every-5-125"
    input: {nums: [0, 0, 1, 0, 2]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-126"
    input: {nums: [0, 0, 1, 1, 0]}
    output: [0, 0, 0, 1, 1]
  - name: "every-5-127"
    input: {nums: [0, 0, 1, 1, 1]}
    output: [0, 0, 1, 1, 1]
  - name: "every-5-128"
    input: {nums: [0, 0, 1, 1, 2]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-129"
    input: {nums: [0, 0, 1, 2, 0]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-130"
    input: {nums: [0, 0, 1, 2, 1]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-131"
    input: {nums: [0, 0, 1, 2, 2]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-132"
    input: {nums: [0, 0, 2, 0, 0]}
    output: [0, 0, 0, 0, 2]
  - name: "every-5-133"
    input: {nums: [0, 0, 2, 0, 1]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-134"
    input: {nums: [0, 0, 2, 0, 2]}
    output: [0, 0, 0, 2, 2]
  - name: "every-5-135"
    input: {nums: [0, 0, 2, 1, 0]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-136"
    input: {nums: [0, 0, 2, 1, 1]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-137"
    input: {nums: [0, 0, 2, 1, 2]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-138"
    input: {nums: [0, 0, 2, 2, 0]}
    output: [0, 0, 0, 2, 2]
  - name: "every-5-139"
    input: {nums: [0, 0, 2, 2, 1]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-140"
    input: {nums: [0, 0, 2, 2, 2]}
    output: [0, 0, 2, 2, 2]
  - name: "every-5-141"
    input: {nums: [0, 1, 0, 0, 0]}
    output: [0, 0, 0, 0, 1]
  - name: "every-5-142"
    input: {nums: [0, 1, 0, 0, 1]}
    output: [0, 0, 0, 1, 1]
  - name: "every-5-143"
    input: {nums: [0, 1, 0, 0, 2]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-144"
    input: {nums: [0, 1, 0, 1, 0]}
    output: [0, 0, 0, 1, 1]
  - name: "every-5-145"
    input: {nums: [0, 1, 0, 1, 1]}
    output: [0, 0, 1, 1, 1]
  - name: "every-5-146"
    input: {nums: [0, 1, 0, 1, 2]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-147"
    input: {nums: [0, 1, 0, 2, 0]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-148"
    input: {nums: [0, 1, 0, 2, 1]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-149"
    input: {nums: [0, 1, 0, 2, 2]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-150"
    input: {nums: [0, 1, 1, 0, 0]}
    output: [0, 0, 0, 1, 1]
  - name: "every-5-151"
    input: {nums: [0, 1, 1, 0, 1]}
    output: [0, 0, 1, 1, 1]
  - name: "every-5-152"
    input: {nums: [0, 1, 1, 0, 2]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-153"
    input: {nums: [0, 1, 1, 1, 0]}
    output: [0, 0, 1, 1, 1]
  - name: "every-5-154"
    input: {nums: [0, 1, 1, 1, 1]}
    output: [0, 1, 1, 1, 1]
  - name: "every-5-155"
    input: {nums: [0, 1, 1, 1, 2]}
    output: [0, 1, 1, 1, 2]
  - name: "every-5-156"
    input: {nums: [0, 1, 1, 2, 0]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-157"
    input: {nums: [0, 1, 1, 2, 1]}
    output: [0, 1, 1, 1, 2]
  - name: "every-5-158"
    input: {nums: [0, 1, 1, 2, 2]}
    output: [0, 1, 1, 2, 2]
  - name: "every-5-159"
    input: {nums: [0, 1, 2, 0, 0]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-160"
    input: {nums: [0, 1, 2, 0, 1]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-161"
    input: {nums: [0, 1, 2, 0, 2]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-162"
    input: {nums: [0, 1, 2, 1, 0]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-163"
    input: {nums: [0, 1, 2, 1, 1]}
    output: [0, 1, 1, 1, 2]
  - name: "every-5-164"
    input: {nums: [0, 1, 2, 1, 2]}
    output: [0, 1, 1, 2, 2]
  - name: "every-5-165"
    input: {nums: [0, 1, 2, 2, 0]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-166"
    input: {nums: [0, 1, 2, 2, 1]}
    output: [0, 1, 1, 2, 2]
  - name: "every-5-167"
    input: {nums: [0, 1, 2, 2, 2]}
    output: [0, 1, 2, 2, 2]
  - name: "every-5-168"
    input: {nums: [0, 2, 0, 0, 0]}
    output: [0, 0, 0, 0, 2]
  - name: "every-5-169"
    input: {nums: [0, 2, 0, 0, 1]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-170"
    input: {nums: [0, 2, 0, 0, 2]}
    output: [0, 0, 0, 2, 2]
  - name: "every-5-171"
    input: {nums: [0, 2, 0, 1, 0]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-172"
    input: {nums: [0, 2, 0, 1, 1]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-173"
    input: {nums: [0, 2, 0, 1, 2]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-174"
    input: {nums: [0, 2, 0, 2, 0]}
    output: [0, 0, 0, 2, 2]
  - name: "every-5-175"
    input: {nums: [0, 2, 0, 2, 1]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-176"
    input: {nums: [0, 2, 0, 2, 2]}
    output: [0, 0, 2, 2, 2]
  - name: "every-5-177"
    input: {nums: [0, 2, 1, 0, 0]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-178"
    input: {nums: [0, 2, 1, 0, 1]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-179"
    input: {nums: [0, 2, 1, 0, 2]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-180"
    input: {nums: [0, 2, 1, 1, 0]}
    output: [0, 0, 1, 1, 2]
  - name: "every-5-181"
    input: {nums: [0, 2, 1, 1, 1]}
    output: [0, 1, 1, 1, 2]
  - name: "every-5-182"
    input: {nums: [0, 2, 1, 1, 2]}
    output: [0, 1, 1, 2, 2]
  - name: "every-5-183"
    input: {nums: [0, 2, 1, 2, 0]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-184"
    input: {nums: [0, 2, 1, 2, 1]}
    output: [0, 1, 1, 2, 2]
  - name: "every-5-185"
    input: {nums: [0, 2, 1, 2, 2]}
    output: [0, 1, 2, 2, 2]
  - name: "every-5-186"
    input: {nums: [0, 2, 2, 0, 0]}
    output: [0, 0, 0, 2, 2]
  - name: "every-5-187"
    input: {nums: [0, 2, 2, 0, 1]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-188"
    input: {nums: [0, 2, 2, 0, 2]}
    output: [0, 0, 2, 2, 2]
  - name: "every-5-189"
    input: {nums: [0, 2, 2, 1, 0]}
    output: [0, 0, 1, 2, 2]
  - name: "every-5-190"
    input: {nums: [0, 2, 2, 1, 1]}
    output: [0, 1, 1, 2, 2]
  - name: "every-5-191"
    input: {nums: [0, 2, 2, 1, 2]}
    output: [0, 1, 2, 2, 2]
  - name: "every-5-192"
    input: {nums: [0, 2, 2, 2, 0]}
    output: [0, 0, 2, 2, 2]
  - name: "every-5-193"
    input: {nums: [0, 2, 2, 2, 1]}
    output: [0, 1, 2, 2, 2]
  - name: "every-5-194"
    input: {nums: [0, 2, 2, 2, 2]}
    output: [0, 2, 2, 2, 2]
  - name: "every-5-195"
    input: {nums: [1, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 1]
  - name: "every-5-196"
    input: {nums: [1, 0, 0, 0, 1]}
    output: [0, 0, 0, 1, 1]
  - name: "every-5-197"
    input: {nums: [1, 0, 0, 0, 2]}
    output: [0, 0, 0, 1, 2]
  - name: "every-5-198"
    input: {nums: [1, 0, 0, 1, 0]}
    output: [0, 0, 0, 1, 1]
  - name: "every-5-199"
    input: {nums: [1, 0, 0, 1, 1]}
    output: [0, 0, 1, 1, 1]
  - name: "every-5-200"
    input: {nums: [1, 0, 0, 1, 2]}
    output: [0, 0, 1, 1, 2]
  - name: "dense-12-1"
    input: {nums: [1, 0, 1, 2, 1, 2, 2]}
    output: [0, 1, 1, 1, 2, 2, 2]
  - name: "dense-12-2"
    input: {nums: [0, 1, 0, 1, 0, 1, 0, 1]}
    output: [0, 0, 0, 0, 1, 1, 1, 1]
  - name: "dense-12-3"
    input: {nums: [0, 0, 0, 1, 1, 1, 0, 2]}
    output: [0, 0, 0, 0, 1, 1, 1, 2]
  - name: "dense-12-4"
    input: {nums: [0, 1, 2, 2, 2, 2, 2, 2]}
    output: [0, 1, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-5"
    input: {nums: [2, 2, 2, 1, 1, 1, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 1, 1, 1, 2, 2, 2]
  - name: "dense-12-6"
    input: {nums: [0, 0, 0, 0, 0, 2]}
    output: [0, 0, 0, 0, 0, 2]
  - name: "dense-12-7"
    input: {nums: [0, 0, 0, 1, 1, 1, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
  - name: "dense-12-8"
    input: {nums: [2, 2, 2, 0, 1, 1, 1, 1, 2, 0]}
    output: [0, 0, 1, 1, 1, 1, 2, 2, 2, 2]
  - name: "dense-12-9"
    input: {nums: [2, 1, 0, 1, 2, 0, 1, 0, 2, 1, 1, 1]}
    output: [0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2]
  - name: "dense-12-10"
    input: {nums: [1, 0, 1, 2, 2, 2, 0, 0, 1, 0, 2]}
    output: [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2]
  - name: "dense-12-11"
    input: {nums: [1, 0, 2, 2, 2, 2, 0, 0, 1, 2, 2]}
    output: [0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-12"
    input: {nums: [0, 0, 2, 2, 0, 0, 0, 1, 1, 2, 0]}
    output: [0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2]
  - name: "dense-12-13"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-12-14"
    input: {nums: [1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1]}
    output: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-15"
    input: {nums: [1, 0, 1, 2, 0, 2, 2, 0, 2, 0, 2, 0]}
    output: [0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 2]
  - name: "dense-12-16"
    input: {nums: [0, 2, 0, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 0, 0, 2]
  - name: "dense-12-17"
    input: {nums: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]}
    output: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]
  - name: "dense-12-18"
    input: {nums: [1, 0, 1, 0, 0, 1]}
    output: [0, 0, 0, 1, 1, 1]
  - name: "dense-12-19"
    input: {nums: [2, 1, 0, 1, 1, 2, 0, 1, 0, 0, 2]}
    output: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2]
  - name: "dense-12-20"
    input: {nums: [2, 2, 0, 2, 2, 0]}
    output: [0, 0, 2, 2, 2, 2]
  - name: "dense-12-21"
    input: {nums: [2, 2, 2, 1, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 1, 2, 2, 2]
  - name: "dense-12-22"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 0, 2, 2, 2]}
    output: [0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-23"
    input: {nums: [0, 2, 0, 1, 0, 1, 1, 2, 1, 2, 1, 1]}
    output: [0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2]
  - name: "dense-12-24"
    input: {nums: [2, 2, 2, 2, 1, 1, 0, 0]}
    output: [0, 0, 1, 1, 2, 2, 2, 2]
  - name: "dense-12-25"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-26"
    input: {nums: [0, 0, 1, 1, 2, 1]}
    output: [0, 0, 1, 1, 1, 2]
  - name: "dense-12-27"
    input: {nums: [1, 1, 2, 1, 0]}
    output: [0, 1, 1, 1, 2]
  - name: "dense-12-28"
    input: {nums: [0, 0, 1, 2, 2, 1, 0, 0]}
    output: [0, 0, 0, 0, 1, 1, 2, 2]
  - name: "dense-12-29"
    input: {nums: [0, 0, 1, 0, 0, 2, 1, 1, 2, 0, 2]}
    output: [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2]
  - name: "dense-12-30"
    input: {nums: [0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-31"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-32"
    input: {nums: [1, 0, 1, 2, 2, 2, 1, 2, 0, 2, 1, 1]}
    output: [0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2]
  - name: "dense-12-33"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-34"
    input: {nums: [0, 1, 0, 2, 1, 0, 2, 0, 0, 0, 1]}
    output: [0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2]
  - name: "dense-12-35"
    input: {nums: [2, 2, 2, 2, 1, 1, 1, 1, 0, 0]}
    output: [0, 0, 1, 1, 1, 1, 2, 2, 2, 2]
  - name: "dense-12-36"
    input: {nums: [2, 1, 0, 2, 2, 1]}
    output: [0, 1, 1, 2, 2, 2]
  - name: "dense-12-37"
    input: {nums: [0, 0, 0, 0, 0, 1, 0, 0, 1]}
    output: [0, 0, 0, 0, 0, 0, 0, 1, 1]
  - name: "dense-12-38"
    input: {nums: [1, 2, 0, 0, 0, 2, 2, 2, 0, 1]}
    output: [0, 0, 0, 0, 1, 1, 2, 2, 2, 2]
  - name: "dense-12-39"
    input: {nums: [1, 0, 0, 1, 0, 0]}
    output: [0, 0, 0, 0, 1, 1]
  - name: "dense-12-40"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 0]}
    output: [0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2]
  - name: "dense-12-41"
    input: {nums: [1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0]}
    output: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-42"
    input: {nums: [1, 1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-43"
    input: {nums: [1, 1, 0, 0, 2, 0, 1, 0, 0]}
    output: [0, 0, 0, 0, 0, 1, 1, 1, 2]
  - name: "dense-12-44"
    input: {nums: [0, 0, 0, 0, 0, 1, 1, 2]}
    output: [0, 0, 0, 0, 0, 1, 1, 2]
  - name: "dense-12-45"
    input: {nums: [0, 0, 2, 0, 2, 1, 1]}
    output: [0, 0, 0, 1, 1, 2, 2]
  - name: "dense-12-46"
    input: {nums: [0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-47"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-48"
    input: {nums: [0, 1, 2, 2, 2, 2, 2]}
    output: [0, 1, 2, 2, 2, 2, 2]
  - name: "dense-12-49"
    input: {nums: [2, 0, 0, 2, 0, 0, 2, 0, 0, 2]}
    output: [0, 0, 0, 0, 0, 0, 2, 2, 2, 2]
  - name: "dense-12-50"
    input: {nums: [2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1]}
    output: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-51"
    input: {nums: [0, 0, 0, 0, 0, 1, 1]}
    output: [0, 0, 0, 0, 0, 1, 1]
  - name: "dense-12-52"
    input: {nums: [2, 0, 0, 2, 0, 0, 2, 2, 1]}
    output: [0, 0, 0, 0, 1, 2, 2, 2, 2]
  - name: "dense-12-53"
    input: {nums: [0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
  - name: "dense-12-54"
    input: {nums: [2, 2, 1, 2, 0, 2, 2, 2, 2, 2, 2]}
    output: [0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-55"
    input: {nums: [1, 0, 1, 1, 2, 0, 0, 2]}
    output: [0, 0, 0, 1, 1, 1, 2, 2]
  - name: "dense-12-56"
    input: {nums: [0, 1, 2, 2, 1, 1, 2, 2, 2]}
    output: [0, 1, 1, 1, 2, 2, 2, 2, 2]
  - name: "dense-12-57"
    input: {nums: [1, 2, 0, 1, 1, 1, 2]}
    output: [0, 1, 1, 1, 1, 2, 2]
  - name: "dense-12-58"
    input: {nums: [0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2]}
    output: [0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2]
  - name: "dense-12-59"
    input: {nums: [0, 1, 0, 1, 1, 1, 1]}
    output: [0, 0, 1, 1, 1, 1, 1]
  - name: "dense-12-60"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 2]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 2]
  - name: "dense-12-61"
    input: {nums: [0, 1, 2, 2, 2, 2, 0, 2, 0, 1, 0, 2]}
    output: [0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-62"
    input: {nums: [1, 1, 2, 1, 2, 0, 0, 2, 2, 0, 0]}
    output: [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2]
  - name: "dense-12-63"
    input: {nums: [1, 2, 0, 1, 2, 0, 2, 0]}
    output: [0, 0, 0, 1, 1, 2, 2, 2]
  - name: "dense-12-64"
    input: {nums: [1, 2, 1, 1, 1]}
    output: [1, 1, 1, 1, 2]
  - name: "dense-12-65"
    input: {nums: [0, 1, 1, 0, 1, 1, 1, 1, 1, 0]}
    output: [0, 0, 0, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-66"
    input: {nums: [0, 1, 2, 1, 2, 0, 0]}
    output: [0, 0, 0, 1, 1, 2, 2]
  - name: "dense-12-67"
    input: {nums: [0, 2, 2, 2, 2, 1, 1]}
    output: [0, 1, 1, 2, 2, 2, 2]
  - name: "dense-12-68"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-12-69"
    input: {nums: [0, 1, 1, 1, 1, 0]}
    output: [0, 0, 1, 1, 1, 1]
  - name: "dense-12-70"
    input: {nums: [0, 2, 2, 2, 2, 1, 2, 2, 2]}
    output: [0, 1, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-71"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-72"
    input: {nums: [2, 2, 2, 1, 1, 1, 1, 0, 0]}
    output: [0, 0, 1, 1, 1, 1, 2, 2, 2]
  - name: "dense-12-73"
    input: {nums: [2, 2, 2, 2, 1, 1, 1, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2]
  - name: "dense-12-74"
    input: {nums: [2, 2, 0, 2, 1, 0, 2, 2, 2, 2]}
    output: [0, 0, 1, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-75"
    input: {nums: [2, 2, 2, 0, 0, 1, 1, 0, 2, 2]}
    output: [0, 0, 0, 1, 1, 2, 2, 2, 2, 2]
  - name: "dense-12-76"
    input: {nums: [1, 1, 2, 0, 1, 1, 0, 1]}
    output: [0, 0, 1, 1, 1, 1, 1, 2]
  - name: "dense-12-77"
    input: {nums: [2, 2, 2, 1, 0, 2, 0, 2, 1, 1, 2]}
    output: [0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-78"
    input: {nums: [2, 0, 1, 2, 1]}
    output: [0, 1, 1, 2, 2]
  - name: "dense-12-79"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-12-80"
    input: {nums: [1, 1, 2, 2, 2, 0, 1, 1, 2]}
    output: [0, 1, 1, 1, 1, 2, 2, 2, 2]
  - name: "dense-40-1"
    input: {nums: [0, 2, 2, 1, 1, 1, 2, 0, 1, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 1, 0]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2]
  - name: "dense-40-2"
    input: {nums: [1, 0, 1, 0, 0, 2, 1, 2, 0, 2, 1, 0, 0, 1, 2, 1, 1, 1, 0, 1, 1, 1, 0, 1, 2, 1, 2, 0, 0, 2, 0, 0, 0, 2, 2, 2, 2, 1, 1, 1]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-40-3"
    input: {nums: [2, 1, 0, 0, 0, 2, 2, 1, 0, 1, 2, 0, 0, 0, 2, 1, 1, 0, 2, 2, 2, 0]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-40-4"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-40-5"
    input: {nums: [0, 2, 0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 2, 2, 0, 1, 2, 1, 2, 1, 1, 1, 0]}
    output: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2]
  - name: "dense-40-6"
    input: {nums: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-40-7"
    input: {nums: [1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-40-8"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-40-9"
    input: {nums: [2, 1, 1, 2, 2, 2, 2, 1, 0, 1]}
    output: [0, 1, 1, 1, 1, 2, 2, 2, 2, 2]
  - name: "dense-40-10"
    input: {nums: [0, 1, 1, 0, 0, 2, 1, 1, 0, 0, 1, 1, 0, 2, 1, 2, 1, 0, 1, 1, 2, 0, 2, 1, 0, 2, 0, 1, 1, 0, 2, 2, 0, 0, 1, 2, 0, 0, 1, 1]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-40-11"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-40-12"
    input: {nums: [0, 0, 1, 2, 2, 0, 2, 0, 0, 2, 0, 1, 2, 1, 2, 2, 0, 0, 0, 2, 1, 2, 1, 1, 1, 2, 1, 2, 0]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-40-13"
    input: {nums: [0, 0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 0, 0]}
    output: [0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-40-14"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-40-15"
    input: {nums: [0, 2, 2, 1, 1, 1, 1, 2, 2, 0, 2, 1, 0, 0, 0, 0, 2, 2, 1, 0, 1, 0, 1, 1, 1, 1, 2, 2, 1, 2, 2, 2, 1, 0, 0, 2, 2, 2, 2]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-40-16"
    input: {nums: [0, 2, 1, 2, 0, 0, 0, 2, 1]}
    output: [0, 0, 0, 0, 1, 1, 2, 2, 2]
  - name: "dense-40-17"
    input: {nums: [1, 2, 0, 1, 2, 2, 2, 1, 2, 2, 2, 2, 1, 2, 0, 1, 1, 1, 1, 2, 0, 2, 0, 0, 0, 1, 2, 2, 1, 2, 1, 2, 1, 2, 2, 0]}
    output: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-40-18"
    input: {nums: [0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0, 0, 1, 1, 1, 0, 1, 0, 0, 1, 0, 1, 1, 1]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-40-19"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-40-20"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "largest-300-1"
    generate: {with: largest, size: 300, seed: 300001, digest: 026ec56170c10e4ea2016b92bafda714}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "largest-300-2"
    generate: {with: largest, size: 300, seed: 300002, digest: 08a81637f962f2ca992a179f8296a5dd}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "largest-300-3"
    generate: {with: largest, size: 300, seed: 300003, digest: 8699305bd042406be6b4386252e14071}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "largest-300-4"
    generate: {with: largest, size: 300, seed: 300004, digest: bce988bb914b334bc16756ed4d079689}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
