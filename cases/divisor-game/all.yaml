# Every n that is not a sample. The answers come from a search of the game.
cases:
  - name: n=1
    input: 1
    output: false
  - name: n=5
    input: 5
    output: false
  - name: n=6
    input: 6
    output: true
  - name: n=7
    input: 7
    output: false
  - name: n=8
    input: 8
    output: true
  - name: n=9
    input: 9
    output: false
  - name: n=10
    input: 10
    output: true
  - name: n=11
    input: 11
    output: false
  - name: n=12
    input: 12
    output: true
  - name: n=13
    input: 13
    output: false
  - name: n=14
    input: 14
    output: true
  - name: n=15
    input: 15
    output: false
  - name: n=16
    input: 16
    output: true
  - name: n=17
    input: 17
    output: false
  - name: n=18
    input: 18
    output: true
  - name: n=19
    input: 19
    output: false
  - name: n=20
    input: 20
    output: true
  - name: n=21
    input: 21
    output: false
  - name: n=22
    input: 22
    output: true
  - name: n=23
    input: 23
    output: false
  - name: n=24
    input: 24
    output: true
  - name: n=25
    input: 25
    output: false
  - name: n=26
    input: 26
    output: true
  - name: n=27
    input: 27
    output: false
  - name: n=28
    input: 28
    output: true
  - name: n=29
    input: 29
    output: false
  - name: n=30
    input: 30
    output: true
  - name: n=31
    input: 31
    output: false
  - name: n=32
    input: 32
    output: true
  - name: n=33
    input: 33
    output: false
  - name: n=34
    input: 34
    output: true
  - name: n=35
    input: 35
    output: false
  - name: n=36
    input: 36
    output: true
  - name: n=37
    input: 37
    output: false
  - name: n=38
    input: 38
    output: true
  - name: n=39
    input: 39
    output: false
  - name: n=40
    input: 40
    output: true
  - name: n=41
    input: 41
    output: false
  - name: n=42
    input: 42
    output: true
  - name: n=43
    input: 43
    output: false
  - name: n=44
    input: 44
    output: true
  - name: n=45
    input: 45
    output: false
  - name: n=46
    input: 46
    output: true
  - name: n=47
    input: 47
    output: false
  - name: n=48
    input: 48
    output: true
  - name: n=49
    input: 49
    output: false
  - name: n=50
    input: 50
    output: true
  - name: n=51
    input: 51
    output: false
  - name: n=52
    input: 52
    output: true
  - name: n=53
    input: 53
    output: false
  - name: n=54
    input: 54
    output: true
  - name: n=55
    input: 55
    output: false
  - name: n=56
    input: 56
    output: true
  - name: n=57
    input: 57
    output: false
  - name: n=58
    input: 58
    output: true
  - name: n=59
    input: 59
    output: false
  - name: n=60
    input: 60
    output: true
  - name: n=61
    input: 61
    output: false
  - name: n=62
    input: 62
    output: true
  - name: n=63
    input: 63
    output: false
  - name: n=64
    input: 64
    output: true
  - name: n=65
    input: 65
    output: false
  - name: n=66
    input: 66
    output: true
  - name: n=67
    input: 67
    output: false
  - name: n=68
    input: 68
    output: true
  - name: n=69
    input: 69
    output: false
  - name: n=70
    input: 70
    output: true
  - name: n=71
    input: 71
    output: false
  - name: n=72
    input: 72
    output: true
  - name: n=73
    input: 73
    output: false
  - name: n=74
    input: 74
    output: true
  - name: n=75
    input: 75
    output: false
  - name: n=76
    input: 76
    output: true
  - name: n=77
    input: 77
    output: false
  - name: n=78
    input: 78
    output: true
  - name: n=79
    input: 79
    output: false
  - name: n=80
    input: 80
    output: true
  - name: n=81
    input: 81
    output: false
  - name: n=82
    input: 82
    output: true
  - name: n=83
    input: 83
    output: false
  - name: n=84
    input: 84
    output: true
  - name: n=85
    input: 85
    output: false
  - name: n=86
    input: 86
    output: true
  - name: n=87
    input: 87
    output: false
  - name: n=88
    input: 88
    output: true
  - name: n=89
    input: 89
    output: false
  - name: n=90
    input: 90
    output: true
  - name: n=91
    input: 91
    output: false
  - name: n=92
    input: 92
    output: true
  - name: n=93
    input: 93
    output: false
  - name: n=94
    input: 94
    output: true
  - name: n=95
    input: 95
    output: false
  - name: n=96
    input: 96
    output: true
  - name: n=97
    input: 97
    output: false
  - name: n=98
    input: 98
    output: true
  - name: n=99
    input: 99
    output: false
  - name: n=100
    input: 100
    output: true
  - name: n=101
    input: 101
    output: false
  - name: n=102
    input: 102
    output: true
  - name: n=103
    input: 103
    output: false
  - name: n=104
    input: 104
    output: true
  - name: n=105
    input: 105
    output: false
  - name: n=106
    input: 106
    output: true
  - name: n=107
    input: 107
    output: false
  - name: n=108
    input: 108
    output: true
  - name: n=109
    input: 109
    output: false
  - name: n=110
    input: 110
    output: true
  - name: n=111
    input: 111
    output: false
  - name: n=112
    input: 112
    output: true
  - name: n=113
    input: 113
    output: false
  - name: n=114
    input: 114
    output: true
  - name: n=115
    input: 115
    output: false
  - name: n=116
    input: 116
    output: true
  - name: n=117
    input: 117
    output: false
  - name: n=118
    input: 118
    output: true
  - name: n=119
    input: 119
    output: false
  - name: n=120
    input: 120
    output: true
  - name: n=121
    input: 121
    output: false
  - name: n=122
    input: 122
    output: true
  - name: n=123
    input: 123
    output: false
  - name: n=124
    input: 124
    output: true
  - name: n=125
    input: 125
    output: false
  - name: n=126
    input: 126
    output: true
  - name: n=127
    input: 127
    output: false
  - name: n=128
    input: 128
    output: true
  - name: n=129
    input: 129
    output: false
  - name: n=130
    input: 130
    output: true
  - name: n=131
    input: 131
    output: false
  - name: n=132
    input: 132
    output: true
  - name: n=133
    input: 133
    output: false
  - name: n=134
    input: 134
    output: true
  - name: n=135
    input: 135
    output: false
  - name: n=136
    input: 136
    output: true
  - name: n=137
    input: 137
    output: false
  - name: n=138
    input: 138
    output: true
  - name: n=139
    input: 139
    output: false
  - name: n=140
    input: 140
    output: true
  - name: n=141
    input: 141
    output: false
  - name: n=142
    input: 142
    output: true
  - name: n=143
    input: 143
    output: false
  - name: n=144
    input: 144
    output: true
  - name: n=145
    input: 145
    output: false
  - name: n=146
    input: 146
    output: true
  - name: n=147
    input: 147
    output: false
  - name: n=148
    input: 148
    output: true
  - name: n=149
    input: 149
    output: false
  - name: n=150
    input: 150
    output: true
  - name: n=151
    input: 151
    output: false
  - name: n=152
    input: 152
    output: true
  - name: n=153
    input: 153
    output: false
  - name: n=154
    input: 154
    output: true
  - name: n=155
    input: 155
    output: false
  - name: n=156
    input: 156
    output: true
  - name: n=157
    input: 157
    output: false
  - name: n=158
    input: 158
    output: true
  - name: n=159
    input: 159
    output: false
  - name: n=160
    input: 160
    output: true
  - name: n=161
    input: 161
    output: false
  - name: n=162
    input: 162
    output: true
  - name: n=163
    input: 163
    output: false
  - name: n=164
    input: 164
    output: true
  - name: n=165
    input: 165
    output: false
  - name: n=166
    input: 166
    output: true
  - name: n=167
    input: 167
    output: false
  - name: n=168
    input: 168
    output: true
  - name: n=169
    input: 169
    output: false
  - name: n=170
    input: 170
    output: true
  - name: n=171
    input: 171
    output: false
  - name: n=172
    input: 172
    output: true
  - name: n=173
    input: 173
    output: false
  - name: n=174
    input: 174
    output: true
  - name: n=175
    input: 175
    output: false
  - name: n=176
    input: 176
    output: true
  - name: n=177
    input: 177
    output: false
  - name: n=178
    input: 178
    output: true
  - name: n=179
    input: 179
    output: false
  - name: n=180
    input: 180
    output: true
  - name: n=181
    input: 181
    output: false
  - name: n=182
    input: 182
    output: true
  - name: n=183
    input: 183
    output: false
  - name: n=184
    input: 184
    output: true
  - name: n=185
    input: 185
    output: false
  - name: n=186
    input: 186
    output: true
  - name: n=187
    input: 187
    output: false
  - name: n=188
    input: 188
    output: true
  - name: n=189
    input: 189
    output: false
  - name: n=190
    input: 190
    output: true
  - name: n=191
    input: 191
    output: false
  - name: n=192
    input: 192
    output: true
  - name: n=193
    input: 193
    output: false
  - name: n=194
    input: 194
    output: true
  - name: n=195
    input: 195
    output: false
  - name: n=196
    input: 196
    output: true
  - name: n=197
    input: 197
    output: false
  - name: n=198
    input: 198
    output: true
  - name: n=199
    input: 199
    output: false
  - name: n=200
    input: 200
    output: true
  - name: n=201
    input: 201
    output: false
  - name: n=202
    input: 202
    output: true
  - name: n=203
    input: 203
    output: false
  - name: n=204
    input: 204
    output: true
  - name: n=205
    input: 205
    output: false
  - name: n=206
    input: 206
    output: true
  - name: n=207
    input: 207
    output: false
  - name: n=208
    input: 208
    output: true
  - name: n=209
    input: 209
    output: false
  - name: n=210
    input: 210
    output: true
  - name: n=211
    input: 211
    output: false
  - name: n=212
    input: 212
    output: true
  - name: n=213
    input: 213
    output: false
  - name: n=214
    input: 214
    output: true
  - name: n=215
    input: 215
    output: false
  - name: n=216
    input: 216
    output: true
  - name: n=217
    input: 217
    output: false
  - name: n=218
    input: 218
    output: true
  - name: n=219
    input: 219
    output: false
  - name: n=220
    input: 220
    output: true
  - name: n=221
    input: 221
    output: false
  - name: n=222
    input: 222
    output: true
  - name: n=223
    input: 223
    output: false
  - name: n=224
    input: 224
    output: true
  - name: n=225
    input: 225
    output: false
  - name: n=226
    input: 226
    output: true
  - name: n=227
    input: 227
    output: false
  - name: n=228
    input: 228
    output: true
  - name: n=229
    input: 229
    output: false
  - name: n=230
    input: 230
    output: true
  - name: n=231
    input: 231
    output: false
  - name: n=232
    input: 232
    output: true
  - name: n=233
    input: 233
    output: false
  - name: n=234
    input: 234
    output: true
  - name: n=235
    input: 235
    output: false
  - name: n=236
    input: 236
    output: true
  - name: n=237
    input: 237
    output: false
  - name: n=238
    input: 238
    output: true
  - name: n=239
    input: 239
    output: false
  - name: n=240
    input: 240
    output: true
  - name: n=241
    input: 241
    output: false
  - name: n=242
    input: 242
    output: true
  - name: n=243
    input: 243
    output: false
  - name: n=244
    input: 244
    output: true
  - name: n=245
    input: 245
    output: false
  - name: n=246
    input: 246
    output: true
  - name: n=247
    input: 247
    output: false
  - name: n=248
    input: 248
    output: true
  - name: n=249
    input: 249
    output: false
  - name: n=250
    input: 250
    output: true
  - name: n=251
    input: 251
    output: false
  - name: n=252
    input: 252
    output: true
  - name: n=253
    input: 253
    output: false
  - name: n=254
    input: 254
    output: true
  - name: n=255
    input: 255
    output: false
  - name: n=256
    input: 256
    output: true
  - name: n=257
    input: 257
    output: false
  - name: n=258
    input: 258
    output: true
  - name: n=259
    input: 259
    output: false
  - name: n=260
    input: 260
    output: true
  - name: n=261
    input: 261
    output: false
  - name: n=262
    input: 262
    output: true
  - name: n=263
    input: 263
    output: false
  - name: n=264
    input: 264
    output: true
  - name: n=265
    input: 265
    output: false
  - name: n=266
    input: 266
    output: true
  - name: n=267
    input: 267
    output: false
  - name: n=268
    input: 268
    output: true
  - name: n=269
    input: 269
    output: false
  - name: n=270
    input: 270
    output: true
  - name: n=271
    input: 271
    output: false
  - name: n=272
    input: 272
    output: true
  - name: n=273
    input: 273
    output: false
  - name: n=274
    input: 274
    output: true
  - name: n=275
    input: 275
    output: false
  - name: n=276
    input: 276
    output: true
  - name: n=277
    input: 277
    output: false
  - name: n=278
    input: 278
    output: true
  - name: n=279
    input: 279
    output: false
  - name: n=280
    input: 280
    output: true
  - name: n=281
    input: 281
    output: false
  - name: n=282
    input: 282
    output: true
  - name: n=283
    input: 283
    output: false
  - name: n=284
    input: 284
    output: true
  - name: n=285
    input: 285
    output: false
  - name: n=286
    input: 286
    output: true
  - name: n=287
    input: 287
    output: false
  - name: n=288
    input: 288
    output: true
  - name: n=289
    input: 289
    output: false
  - name: n=290
    input: 290
    output: true
  - name: n=291
    input: 291
    output: false
  - name: n=292
    input: 292
    output: true
  - name: n=293
    input: 293
    output: false
  - name: n=294
    input: 294
    output: true
  - name: n=295
    input: 295
    output: false
  - name: n=296
    input: 296
    output: true
  - name: n=297
    input: 297
    output: false
  - name: n=298
    input: 298
    output: true
  - name: n=299
    input: 299
    output: false
  - name: n=300
    input: 300
    output: true
  - name: n=301
    input: 301
    output: false
  - name: n=302
    input: 302
    output: true
  - name: n=303
    input: 303
    output: false
  - name: n=304
    input: 304
    output: true
  - name: n=305
    input: 305
    output: false
  - name: n=306
    input: 306
    output: true
  - name: n=307
    input: 307
    output: false
  - name: n=308
    input: 308
    output: true
  - name: n=309
    input: 309
    output: false
  - name: n=310
    input: 310
    output: true
  - name: n=311
    input: 311
    output: false
  - name: n=312
    input: 312
    output: true
  - name: n=313
    input: 313
    output: false
  - name: n=314
    input: 314
    output: true
  - name: n=315
    input: 315
    output: false
  - name: n=316
    input: 316
    output: true
  - name: n=317
    input: 317
    output: false
  - name: n=318
    input: 318
    output: true
  - name: n=319
    input: 319
    output: false
  - name: n=320
    input: 320
    output: true
  - name: n=321
    input: 321
    output: false
  - name: n=322
    input: 322
    output: true
  - name: n=323
    input: 323
    output: false
  - name: n=324
    input: 324
    output: true
  - name: n=325
    input: 325
    output: false
  - name: n=326
    input: 326
    output: true
  - name: n=327
    input: 327
    output: false
  - name: n=328
    input: 328
    output: true
  - name: n=329
    input: 329
    output: false
  - name: n=330
    input: 330
    output: true
  - name: n=331
    input: 331
    output: false
  - name: n=332
    input: 332
    output: true
  - name: n=333
    input: 333
    output: false
  - name: n=334
    input: 334
    output: true
  - name: n=335
    input: 335
    output: false
  - name: n=336
    input: 336
    output: true
  - name: n=337
    input: 337
    output: false
  - name: n=338
    input: 338
    output: true
  - name: n=339
    input: 339
    output: false
  - name: n=340
    input: 340
    output: true
  - name: n=341
    input: 341
    output: false
  - name: n=342
    input: 342
    output: true
  - name: n=343
    input: 343
    output: false
  - name: n=344
    input: 344
    output: true
  - name: n=345
    input: 345
    output: false
  - name: n=346
    input: 346
    output: true
  - name: n=347
    input: 347
    output: false
  - name: n=348
    input: 348
    output: true
  - name: n=349
    input: 349
    output: false
  - name: n=350
    input: 350
    output: true
  - name: n=351
    input: 351
    output: false
  - name: n=352
    input: 352
    output: true
  - name: n=353
    input: 353
    output: false
  - name: n=354
    input: 354
    output: true
  - name: n=355
    input: 355
    output: false
  - name: n=356
    input: 356
    output: true
  - name: n=357
    input: 357
    output: false
  - name: n=358
    input: 358
    output: true
  - name: n=359
    input: 359
    output: false
  - name: n=360
    input: 360
    output: true
  - name: n=361
    input: 361
    output: false
  - name: n=362
    input: 362
    output: true
  - name: n=363
    input: 363
    output: false
  - name: n=364
    input: 364
    output: true
  - name: n=365
    input: 365
    output: false
  - name: n=366
    input: 366
    output: true
  - name: n=367
    input: 367
    output: false
  - name: n=368
    input: 368
    output: true
  - name: n=369
    input: 369
    output: false
  - name: n=370
    input: 370
    output: true
  - name: n=371
    input: 371
    output: false
  - name: n=372
    input: 372
    output: true
  - name: n=373
    input: 373
    output: false
  - name: n=374
    input: 374
    output: true
  - name: n=375
    input: 375
    output: false
  - name: n=376
    input: 376
    output: true
  - name: n=377
    input: 377
    output: false
  - name: n=378
    input: 378
    output: true
  - name: n=379
    input: 379
    output: false
  - name: n=380
    input: 380
    output: true
  - name: n=381
    input: 381
    output: false
  - name: n=382
    input: 382
    output: true
  - name: n=383
    input: 383
    output: false
  - name: n=384
    input: 384
    output: true
  - name: n=385
    input: 385
    output: false
  - name: n=386
    input: 386
    output: true
  - name: n=387
    input: 387
    output: false
  - name: n=388
    input: 388
    output: true
  - name: n=389
    input: 389
    output: false
  - name: n=390
    input: 390
    output: true
  - name: n=391
    input: 391
    output: false
  - name: n=392
    input: 392
    output: true
  - name: n=393
    input: 393
    output: false
  - name: n=394
    input: 394
    output: true
  - name: n=395
    input: 395
    output: false
  - name: n=396
    input: 396
    output: true
  - name: n=397
    input: 397
    output: false
  - name: n=398
    input: 398
    output: true
  - name: n=399
    input: 399
    output: false
  - name: n=400
    input: 400
    output: true
  - name: n=401
    input: 401
    output: false
  - name: n=402
    input: 402
    output: true
  - name: n=403
    input: 403
    output: false
  - name: n=404
    input: 404
    output: true
  - name: n=405
    input: 405
    output: false
  - name: n=406
    input: 406
    output: true
  - name: n=407
    input: 407
    output: false
  - name: n=408
    input: 408
    output: true
  - name: n=409
    input: 409
    output: false
  - name: n=410
    input: 410
    output: true
  - name: n=411
    input: 411
    output: false
  - name: n=412
    input: 412
    output: true
  - name: n=413
    input: 413
    output: false
  - name: n=414
    input: 414
    output: true
  - name: n=415
    input: 415
    output: false
  - name: n=416
    input: 416
    output: true
  - name: n=417
    input: 417
    output: false
  - name: n=418
    input: 418
    output: true
  - name: n=419
    input: 419
    output: false
  - name: n=420
    input: 420
    output: true
  - name: n=421
    input: 421
    output: false
  - name: n=422
    input: 422
    output: true
  - name: n=423
    input: 423
    output: false
  - name: n=424
    input: 424
    output: true
  - name: n=425
    input: 425
    output: false
  - name: n=426
    input: 426
    output: true
  - name: n=427
    input: 427
    output: false
  - name: n=428
    input: 428
    output: true
  - name: n=429
    input: 429
    output: false
  - name: n=430
    input: 430
    output: true
  - name: n=431
    input: 431
    output: false
  - name: n=432
    input: 432
    output: true
  - name: n=433
    input: 433
    output: false
  - name: n=434
    input: 434
    output: true
  - name: n=435
    input: 435
    output: false
  - name: n=436
    input: 436
    output: true
  - name: n=437
    input: 437
    output: false
  - name: n=438
    input: 438
    output: true
  - name: n=439
    input: 439
    output: false
  - name: n=440
    input: 440
    output: true
  - name: n=441
    input: 441
    output: false
  - name: n=442
    input: 442
    output: true
  - name: n=443
    input: 443
    output: false
  - name: n=444
    input: 444
    output: true
  - name: n=445
    input: 445
    output: false
  - name: n=446
    input: 446
    output: true
  - name: n=447
    input: 447
    output: false
  - name: n=448
    input: 448
    output: true
  - name: n=449
    input: 449
    output: false
  - name: n=450
    input: 450
    output: true
  - name: n=451
    input: 451
    output: false
  - name: n=452
    input: 452
    output: true
  - name: n=453
    input: 453
    output: false
  - name: n=454
    input: 454
    output: true
  - name: n=455
    input: 455
    output: false
  - name: n=456
    input: 456
    output: true
  - name: n=457
    input: 457
    output: false
  - name: n=458
    input: 458
    output: true
  - name: n=459
    input: 459
    output: false
  - name: n=460
    input: 460
    output: true
  - name: n=461
    input: 461
    output: false
  - name: n=462
    input: 462
    output: true
  - name: n=463
    input: 463
    output: false
  - name: n=464
    input: 464
    output: true
  - name: n=465
    input: 465
    output: false
  - name: n=466
    input: 466
    output: true
  - name: n=467
    input: 467
    output: false
  - name: n=468
    input: 468
    output: true
  - name: n=469
    input: 469
    output: false
  - name: n=470
    input: 470
    output: true
  - name: n=471
    input: 471
    output: false
  - name: n=472
    input: 472
    output: true
  - name: n=473
    input: 473
    output: false
  - name: n=474
    input: 474
    output: true
  - name: n=475
    input: 475
    output: false
  - name: n=476
    input: 476
    output: true
  - name: n=477
    input: 477
    output: false
  - name: n=478
    input: 478
    output: true
  - name: n=479
    input: 479
    output: false
  - name: n=480
    input: 480
    output: true
  - name: n=481
    input: 481
    output: false
  - name: n=482
    input: 482
    output: true
  - name: n=483
    input: 483
    output: false
  - name: n=484
    input: 484
    output: true
  - name: n=485
    input: 485
    output: false
  - name: n=486
    input: 486
    output: true
  - name: n=487
    input: 487
    output: false
  - name: n=488
    input: 488
    output: true
  - name: n=489
    input: 489
    output: false
  - name: n=490
    input: 490
    output: true
  - name: n=491
    input: 491
    output: false
  - name: n=492
    input: 492
    output: true
  - name: n=493
    input: 493
    output: false
  - name: n=494
    input: 494
    output: true
  - name: n=495
    input: 495
    output: false
  - name: n=496
    input: 496
    output: true
  - name: n=497
    input: 497
    output: false
  - name: n=498
    input: 498
    output: true
  - name: n=499
    input: 499
    output: false
  - name: n=500
    input: 500
    output: true
  - name: n=501
    input: 501
    output: false
  - name: n=502
    input: 502
    output: true
  - name: n=503
    input: 503
    output: false
  - name: n=504
    input: 504
    output: true
  - name: n=505
    input: 505
    output: false
  - name: n=506
    input: 506
    output: true
  - name: n=507
    input: 507
    output: false
  - name: n=508
    input: 508
    output: true
  - name: n=509
    input: 509
    output: false
  - name: n=510
    input: 510
    output: true
  - name: n=511
    input: 511
    output: false
  - name: n=512
    input: 512
    output: true
  - name: n=513
    input: 513
    output: false
  - name: n=514
    input: 514
    output: true
  - name: n=515
    input: 515
    output: false
  - name: n=516
    input: 516
    output: true
  - name: n=517
    input: 517
    output: false
  - name: n=518
    input: 518
    output: true
  - name: n=519
    input: 519
    output: false
  - name: n=520
    input: 520
    output: true
  - name: n=521
    input: 521
    output: false
  - name: n=522
    input: 522
    output: true
  - name: n=523
    input: 523
    output: false
  - name: n=524
    input: 524
    output: true
  - name: n=525
    input: 525
    output: false
  - name: n=526
    input: 526
    output: true
  - name: n=527
    input: 527
    output: false
  - name: n=528
    input: 528
    output: true
  - name: n=529
    input: 529
    output: false
  - name: n=530
    input: 530
    output: true
  - name: n=531
    input: 531
    output: false
  - name: n=532
    input: 532
    output: true
  - name: n=533
    input: 533
    output: false
  - name: n=534
    input: 534
    output: true
  - name: n=535
    input: 535
    output: false
  - name: n=536
    input: 536
    output: true
  - name: n=537
    input: 537
    output: false
  - name: n=538
    input: 538
    output: true
  - name: n=539
    input: 539
    output: false
  - name: n=540
    input: 540
    output: true
  - name: n=541
    input: 541
    output: false
  - name: n=542
    input: 542
    output: true
  - name: n=543
    input: 543
    output: false
  - name: n=544
    input: 544
    output: true
  - name: n=545
    input: 545
    output: false
  - name: n=546
    input: 546
    output: true
  - name: n=547
    input: 547
    output: false
  - name: n=548
    input: 548
    output: true
  - name: n=549
    input: 549
    output: false
  - name: n=550
    input: 550
    output: true
  - name: n=551
    input: 551
    output: false
  - name: n=552
    input: 552
    output: true
  - name: n=553
    input: 553
    output: false
  - name: n=554
    input: 554
    output: true
  - name: n=555
    input: 555
    output: false
  - name: n=556
    input: 556
    output: true
  - name: n=557
    input: 557
    output: false
  - name: n=558
    input: 558
    output: true
  - name: n=559
    input: 559
    output: false
  - name: n=560
    input: 560
    output: true
  - name: n=561
    input: 561
    output: false
  - name: n=562
    input: 562
    output: true
  - name: n=563
    input: 563
    output: false
  - name: n=564
    input: 564
    output: true
  - name: n=565
    input: 565
    output: false
  - name: n=566
    input: 566
    output: true
  - name: n=567
    input: 567
    output: false
  - name: n=568
    input: 568
    output: true
  - name: n=569
    input: 569
    output: false
  - name: n=570
    input: 570
    output: true
  - name: n=571
    input: 571
    output: false
  - name: n=572
    input: 572
    output: true
  - name: n=573
    input: 573
    output: false
  - name: n=574
    input: 574
    output: true
  - name: n=575
    input: 575
    output: false
  - name: n=576
    input: 576
    output: true
  - name: n=577
    input: 577
    output: false
  - name: n=578
    input: 578
    output: true
  - name: n=579
    input: 579
    output: false
  - name: n=580
    input: 580
    output: true
  - name: n=581
    input: 581
    output: false
  - name: n=582
    input: 582
    output: true
  - name: n=583
    input: 583
    output: false
  - name: n=584
    input: 584
    output: true
  - name: n=585
    input: 585
    output: false
  - name: n=586
    input: 586
    output: true
  - name: n=587
    input: 587
    output: false
  - name: n=588
    input: 588
    output: true
  - name: n=589
    input: 589
    output: false
  - name: n=590
    input: 590
    output: true
  - name: n=591
    input: 591
    output: false
  - name: n=592
    input: 592
    output: true
  - name: n=593
    input: 593
    output: false
  - name: n=594
    input: 594
    output: true
  - name: n=595
    input: 595
    output: false
  - name: n=596
    input: 596
    output: true
  - name: n=597
    input: 597
    output: false
  - name: n=598
    input: 598
    output: true
  - name: n=599
    input: 599
    output: false
  - name: n=600
    input: 600
    output: true
  - name: n=601
    input: 601
    output: false
  - name: n=602
    input: 602
    output: true
  - name: n=603
    input: 603
    output: false
  - name: n=604
    input: 604
    output: true
  - name: n=605
    input: 605
    output: false
  - name: n=606
    input: 606
    output: true
  - name: n=607
    input: 607
    output: false
  - name: n=608
    input: 608
    output: true
  - name: n=609
    input: 609
    output: false
  - name: n=610
    input: 610
    output: true
  - name: n=611
    input: 611
    output: false
  - name: n=612
    input: 612
    output: true
  - name: n=613
    input: 613
    output: false
  - name: n=614
    input: 614
    output: true
  - name: n=615
    input: 615
    output: false
  - name: n=616
    input: 616
    output: true
  - name: n=617
    input: 617
    output: false
  - name: n=618
    input: 618
    output: true
  - name: n=619
    input: 619
    output: false
  - name: n=620
    input: 620
    output: true
  - name: n=621
    input: 621
    output: false
  - name: n=622
    input: 622
    output: true
  - name: n=623
    input: 623
    output: false
  - name: n=624
    input: 624
    output: true
  - name: n=625
    input: 625
    output: false
  - name: n=626
    input: 626
    output: true
  - name: n=627
    input: 627
    output: false
  - name: n=628
    input: 628
    output: true
  - name: n=629
    input: 629
    output: false
  - name: n=630
    input: 630
    output: true
  - name: n=631
    input: 631
    output: false
  - name: n=632
    input: 632
    output: true
  - name: n=633
    input: 633
    output: false
  - name: n=634
    input: 634
    output: true
  - name: n=635
    input: 635
    output: false
  - name: n=636
    input: 636
    output: true
  - name: n=637
    input: 637
    output: false
  - name: n=638
    input: 638
    output: true
  - name: n=639
    input: 639
    output: false
  - name: n=640
    input: 640
    output: true
  - name: n=641
    input: 641
    output: false
  - name: n=642
    input: 642
    output: true
  - name: n=643
    input: 643
    output: false
  - name: n=644
    input: 644
    output: true
  - name: n=645
    input: 645
    output: false
  - name: n=646
    input: 646
    output: true
  - name: n=647
    input: 647
    output: false
  - name: n=648
    input: 648
    output: true
  - name: n=649
    input: 649
    output: false
  - name: n=650
    input: 650
    output: true
  - name: n=651
    input: 651
    output: false
  - name: n=652
    input: 652
    output: true
  - name: n=653
    input: 653
    output: false
  - name: n=654
    input: 654
    output: true
  - name: n=655
    input: 655
    output: false
  - name: n=656
    input: 656
    output: true
  - name: n=657
    input: 657
    output: false
  - name: n=658
    input: 658
    output: true
  - name: n=659
    input: 659
    output: false
  - name: n=660
    input: 660
    output: true
  - name: n=661
    input: 661
    output: false
  - name: n=662
    input: 662
    output: true
  - name: n=663
    input: 663
    output: false
  - name: n=664
    input: 664
    output: true
  - name: n=665
    input: 665
    output: false
  - name: n=666
    input: 666
    output: true
  - name: n=667
    input: 667
    output: false
  - name: n=668
    input: 668
    output: true
  - name: n=669
    input: 669
    output: false
  - name: n=670
    input: 670
    output: true
  - name: n=671
    input: 671
    output: false
  - name: n=672
    input: 672
    output: true
  - name: n=673
    input: 673
    output: false
  - name: n=674
    input: 674
    output: true
  - name: n=675
    input: 675
    output: false
  - name: n=676
    input: 676
    output: true
  - name: n=677
    input: 677
    output: false
  - name: n=678
    input: 678
    output: true
  - name: n=679
    input: 679
    output: false
  - name: n=680
    input: 680
    output: true
  - name: n=681
    input: 681
    output: false
  - name: n=682
    input: 682
    output: true
  - name: n=683
    input: 683
    output: false
  - name: n=684
    input: 684
    output: true
  - name: n=685
    input: 685
    output: false
  - name: n=686
    input: 686
    output: true
  - name: n=687
    input: 687
    output: false
  - name: n=688
    input: 688
    output: true
  - name: n=689
    input: 689
    output: false
  - name: n=690
    input: 690
    output: true
  - name: n=691
    input: 691
    output: false
  - name: n=692
    input: 692
    output: true
  - name: n=693
    input: 693
    output: false
  - name: n=694
    input: 694
    output: true
  - name: n=695
    input: 695
    output: false
  - name: n=696
    input: 696
    output: true
  - name: n=697
    input: 697
    output: false
  - name: n=698
    input: 698
    output: true
  - name: n=699
    input: 699
    output: false
  - name: n=700
    input: 700
    output: true
  - name: n=701
    input: 701
    output: false
  - name: n=702
    input: 702
    output: true
  - name: n=703
    input: 703
    output: false
  - name: n=704
    input: 704
    output: true
  - name: n=705
    input: 705
    output: false
  - name: n=706
    input: 706
    output: true
  - name: n=707
    input: 707
    output: false
  - name: n=708
    input: 708
    output: true
  - name: n=709
    input: 709
    output: false
  - name: n=710
    input: 710
    output: true
  - name: n=711
    input: 711
    output: false
  - name: n=712
    input: 712
    output: true
  - name: n=713
    input: 713
    output: false
  - name: n=714
    input: 714
    output: true
  - name: n=715
    input: 715
    output: false
  - name: n=716
    input: 716
    output: true
  - name: n=717
    input: 717
    output: false
  - name: n=718
    input: 718
    output: true
  - name: n=719
    input: 719
    output: false
  - name: n=720
    input: 720
    output: true
  - name: n=721
    input: 721
    output: false
  - name: n=722
    input: 722
    output: true
  - name: n=723
    input: 723
    output: false
  - name: n=724
    input: 724
    output: true
  - name: n=725
    input: 725
    output: false
  - name: n=726
    input: 726
    output: true
  - name: n=727
    input: 727
    output: false
  - name: n=728
    input: 728
    output: true
  - name: n=729
    input: 729
    output: false
  - name: n=730
    input: 730
    output: true
  - name: n=731
    input: 731
    output: false
  - name: n=732
    input: 732
    output: true
  - name: n=733
    input: 733
    output: false
  - name: n=734
    input: 734
    output: true
  - name: n=735
    input: 735
    output: false
  - name: n=736
    input: 736
    output: true
  - name: n=737
    input: 737
    output: false
  - name: n=738
    input: 738
    output: true
  - name: n=739
    input: 739
    output: false
  - name: n=740
    input: 740
    output: true
  - name: n=741
    input: 741
    output: false
  - name: n=742
    input: 742
    output: true
  - name: n=743
    input: 743
    output: false
  - name: n=744
    input: 744
    output: true
  - name: n=745
    input: 745
    output: false
  - name: n=746
    input: 746
    output: true
  - name: n=747
    input: 747
    output: false
  - name: n=748
    input: 748
    output: true
  - name: n=749
    input: 749
    output: false
  - name: n=750
    input: 750
    output: true
  - name: n=751
    input: 751
    output: false
  - name: n=752
    input: 752
    output: true
  - name: n=753
    input: 753
    output: false
  - name: n=754
    input: 754
    output: true
  - name: n=755
    input: 755
    output: false
  - name: n=756
    input: 756
    output: true
  - name: n=757
    input: 757
    output: false
  - name: n=758
    input: 758
    output: true
  - name: n=759
    input: 759
    output: false
  - name: n=760
    input: 760
    output: true
  - name: n=761
    input: 761
    output: false
  - name: n=762
    input: 762
    output: true
  - name: n=763
    input: 763
    output: false
  - name: n=764
    input: 764
    output: true
  - name: n=765
    input: 765
    output: false
  - name: n=766
    input: 766
    output: true
  - name: n=767
    input: 767
    output: false
  - name: n=768
    input: 768
    output: true
  - name: n=769
    input: 769
    output: false
  - name: n=770
    input: 770
    output: true
  - name: n=771
    input: 771
    output: false
  - name: n=772
    input: 772
    output: true
  - name: n=773
    input: 773
    output: false
  - name: n=774
    input: 774
    output: true
  - name: n=775
    input: 775
    output: false
  - name: n=776
    input: 776
    output: true
  - name: n=777
    input: 777
    output: false
  - name: n=778
    input: 778
    output: true
  - name: n=779
    input: 779
    output: false
  - name: n=780
    input: 780
    output: true
  - name: n=781
    input: 781
    output: false
  - name: n=782
    input: 782
    output: true
  - name: n=783
    input: 783
    output: false
  - name: n=784
    input: 784
    output: true
  - name: n=785
    input: 785
    output: false
  - name: n=786
    input: 786
    output: true
  - name: n=787
    input: 787
    output: false
  - name: n=788
    input: 788
    output: true
  - name: n=789
    input: 789
    output: false
  - name: n=790
    input: 790
    output: true
  - name: n=791
    input: 791
    output: false
  - name: n=792
    input: 792
    output: true
  - name: n=793
    input: 793
    output: false
  - name: n=794
    input: 794
    output: true
  - name: n=795
    input: 795
    output: false
  - name: n=796
    input: 796
    output: true
  - name: n=797
    input: 797
    output: false
  - name: n=798
    input: 798
    output: true
  - name: n=799
    input: 799
    output: false
  - name: n=800
    input: 800
    output: true
  - name: n=801
    input: 801
    output: false
  - name: n=802
    input: 802
    output: true
  - name: n=803
    input: 803
    output: false
  - name: n=804
    input: 804
    output: true
  - name: n=805
    input: 805
    output: false
  - name: n=806
    input: 806
    output: true
  - name: n=807
    input: 807
    output: false
  - name: n=808
    input: 808
    output: true
  - name: n=809
    input: 809
    output: false
  - name: n=810
    input: 810
    output: true
  - name: n=811
    input: 811
    output: false
  - name: n=812
    input: 812
    output: true
  - name: n=813
    input: 813
    output: false
  - name: n=814
    input: 814
    output: true
  - name: n=815
    input: 815
    output: false
  - name: n=816
    input: 816
    output: true
  - name: n=817
    input: 817
    output: false
  - name: n=818
    input: 818
    output: true
  - name: n=819
    input: 819
    output: false
  - name: n=820
    input: 820
    output: true
  - name: n=821
    input: 821
    output: false
  - name: n=822
    input: 822
    output: true
  - name: n=823
    input: 823
    output: false
  - name: n=824
    input: 824
    output: true
  - name: n=825
    input: 825
    output: false
  - name: n=826
    input: 826
    output: true
  - name: n=827
    input: 827
    output: false
  - name: n=828
    input: 828
    output: true
  - name: n=829
    input: 829
    output: false
  - name: n=830
    input: 830
    output: true
  - name: n=831
    input: 831
    output: false
  - name: n=832
    input: 832
    output: true
  - name: n=833
    input: 833
    output: false
  - name: n=834
    input: 834
    output: true
  - name: n=835
    input: 835
    output: false
  - name: n=836
    input: 836
    output: true
  - name: n=837
    input: 837
    output: false
  - name: n=838
    input: 838
    output: true
  - name: n=839
    input: 839
    output: false
  - name: n=840
    input: 840
    output: true
  - name: n=841
    input: 841
    output: false
  - name: n=842
    input: 842
    output: true
  - name: n=843
    input: 843
    output: false
  - name: n=844
    input: 844
    output: true
  - name: n=845
    input: 845
    output: false
  - name: n=846
    input: 846
    output: true
  - name: n=847
    input: 847
    output: false
  - name: n=848
    input: 848
    output: true
  - name: n=849
    input: 849
    output: false
  - name: n=850
    input: 850
    output: true
  - name: n=851
    input: 851
    output: false
  - name: n=852
    input: 852
    output: true
  - name: n=853
    input: 853
    output: false
  - name: n=854
    input: 854
    output: true
  - name: n=855
    input: 855
    output: false
  - name: n=856
    input: 856
    output: true
  - name: n=857
    input: 857
    output: false
  - name: n=858
    input: 858
    output: true
  - name: n=859
    input: 859
    output: false
  - name: n=860
    input: 860
    output: true
  - name: n=861
    input: 861
    output: false
  - name: n=862
    input: 862
    output: true
  - name: n=863
    input: 863
    output: false
  - name: n=864
    input: 864
    output: true
  - name: n=865
    input: 865
    output: false
  - name: n=866
    input: 866
    output: true
  - name: n=867
    input: 867
    output: false
  - name: n=868
    input: 868
    output: true
  - name: n=869
    input: 869
    output: false
  - name: n=870
    input: 870
    output: true
  - name: n=871
    input: 871
    output: false
  - name: n=872
    input: 872
    output: true
  - name: n=873
    input: 873
    output: false
  - name: n=874
    input: 874
    output: true
  - name: n=875
    input: 875
    output: false
  - name: n=876
    input: 876
    output: true
  - name: n=877
    input: 877
    output: false
  - name: n=878
    input: 878
    output: true
  - name: n=879
    input: 879
    output: false
  - name: n=880
    input: 880
    output: true
  - name: n=881
    input: 881
    output: false
  - name: n=882
    input: 882
    output: true
  - name: n=883
    input: 883
    output: false
  - name: n=884
    input: 884
    output: true
  - name: n=885
    input: 885
    output: false
  - name: n=886
    input: 886
    output: true
  - name: n=887
    input: 887
    output: false
  - name: n=888
    input: 888
    output: true
  - name: n=889
    input: 889
    output: false
  - name: n=890
    input: 890
    output: true
  - name: n=891
    input: 891
    output: false
  - name: n=892
    input: 892
    output: true
  - name: n=893
    input: 893
    output: false
  - name: n=894
    input: 894
    output: true
  - name: n=895
    input: 895
    output: false
  - name: n=896
    input: 896
    output: true
  - name: n=897
    input: 897
    output: false
  - name: n=898
    input: 898
    output: true
  - name: n=899
    input: 899
    output: false
  - name: n=900
    input: 900
    output: true
  - name: n=901
    input: 901
    output: false
  - name: n=902
    input: 902
    output: true
  - name: n=903
    input: 903
    output: false
  - name: n=904
    input: 904
    output: true
  - name: n=905
    input: 905
    output: false
  - name: n=906
    input: 906
    output: true
  - name: n=907
    input: 907
    output: false
  - name: n=908
    input: 908
    output: true
  - name: n=909
    input: 909
    output: false
  - name: n=910
    input: 910
    output: true
  - name: n=911
    input: 911
    output: false
  - name: n=912
    input: 912
    output: true
  - name: n=913
    input: 913
    output: false
  - name: n=914
    input: 914
    output: true
  - name: n=915
    input: 915
    output: false
  - name: n=916
    input: 916
    output: true
  - name: n=917
    input: 917
    output: false
  - name: n=918
    input: 918
    output: true
  - name: n=919
    input: 919
    output: false
  - name: n=920
    input: 920
    output: true
  - name: n=921
    input: 921
    output: false
  - name: n=922
    input: 922
    output: true
  - name: n=923
    input: 923
    output: false
  - name: n=924
    input: 924
    output: true
  - name: n=925
    input: 925
    output: false
  - name: n=926
    input: 926
    output: true
  - name: n=927
    input: 927
    output: false
  - name: n=928
    input: 928
    output: true
  - name: n=929
    input: 929
    output: false
  - name: n=930
    input: 930
    output: true
  - name: n=931
    input: 931
    output: false
  - name: n=932
    input: 932
    output: true
  - name: n=933
    input: 933
    output: false
  - name: n=934
    input: 934
    output: true
  - name: n=935
    input: 935
    output: false
  - name: n=936
    input: 936
    output: true
  - name: n=937
    input: 937
    output: false
  - name: n=938
    input: 938
    output: true
  - name: n=939
    input: 939
    output: false
  - name: n=940
    input: 940
    output: true
  - name: n=941
    input: 941
    output: false
  - name: n=942
    input: 942
    output: true
  - name: n=943
    input: 943
    output: false
  - name: n=944
    input: 944
    output: true
  - name: n=945
    input: 945
    output: false
  - name: n=946
    input: 946
    output: true
  - name: n=947
    input: 947
    output: false
  - name: n=948
    input: 948
    output: true
  - name: n=949
    input: 949
    output: false
  - name: n=950
    input: 950
    output: true
  - name: n=951
    input: 951
    output: false
  - name: n=952
    input: 952
    output: true
  - name: n=953
    input: 953
    output: false
  - name: n=954
    input: 954
    output: true
  - name: n=955
    input: 955
    output: false
  - name: n=956
    input: 956
    output: true
  - name: n=957
    input: 957
    output: false
  - name: n=958
    input: 958
    output: true
  - name: n=959
    input: 959
    output: false
  - name: n=960
    input: 960
    output: true
  - name: n=961
    input: 961
    output: false
  - name: n=962
    input: 962
    output: true
  - name: n=963
    input: 963
    output: false
  - name: n=964
    input: 964
    output: true
  - name: n=965
    input: 965
    output: false
  - name: n=966
    input: 966
    output: true
  - name: n=967
    input: 967
    output: false
  - name: n=968
    input: 968
    output: true
  - name: n=969
    input: 969
    output: false
  - name: n=970
    input: 970
    output: true
  - name: n=971
    input: 971
    output: false
  - name: n=972
    input: 972
    output: true
  - name: n=973
    input: 973
    output: false
  - name: n=974
    input: 974
    output: true
  - name: n=975
    input: 975
    output: false
  - name: n=976
    input: 976
    output: true
  - name: n=977
    input: 977
    output: false
  - name: n=978
    input: 978
    output: true
  - name: n=979
    input: 979
    output: false
  - name: n=980
    input: 980
    output: true
  - name: n=981
    input: 981
    output: false
  - name: n=982
    input: 982
    output: true
  - name: n=983
    input: 983
    output: false
  - name: n=984
    input: 984
    output: true
  - name: n=985
    input: 985
    output: false
  - name: n=986
    input: 986
    output: true
  - name: n=987
    input: 987
    output: false
  - name: n=988
    input: 988
    output: true
  - name: n=989
    input: 989
    output: false
  - name: n=990
    input: 990
    output: true
  - name: n=991
    input: 991
    output: false
  - name: n=992
    input: 992
    output: true
  - name: n=993
    input: 993
    output: false
  - name: n=994
    input: 994
    output: true
  - name: n=995
    input: 995
    output: false
  - name: n=996
    input: 996
    output: true
  - name: n=997
    input: 997
    output: false
  - name: n=998
    input: 998
    output: true
  - name: n=999
    input: 999
    output: false
  - name: n=1000
    input: 1000
    output: true
