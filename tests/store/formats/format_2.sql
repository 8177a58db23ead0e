BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT, 
	email TEXT, 
	email_confirmed BOOLEAN NOT NULL, 
	email_notices BOOLEAN NOT NULL, 
	unsubscribe_code TEXT NOT NULL, 
	suspended BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name_key), 
	UNIQUE (unsubscribe_code)
);
INSERT INTO "accounts" VALUES('03706ba03927e348','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$bfNCCrBA5Y8J9Ly7M/auvw$DvzZCyTlSC2MgtLFlXiaxWxeSWbEY/gLXl8BrhXGYrc',NULL,0,1,'MKssFSfe1FA1NRA0YF0tYaTX',0,1894006800.0);
INSERT INTO "accounts" VALUES('67fe60f0950dfed2','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$Ug5F2dRL7x8yLhA6e7uP2A$XAea7eTiP+bkFqHpmtb65VjpWBKO1EMdSTXURc5s8Ws',NULL,0,1,'ALsa35s2uNyEFy3gL8MdT6B6',0,1894006800.0);
INSERT INTO "accounts" VALUES('d817e26fd22667c7','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$qmqbG9b80grCeSQFSaJxvw$31csPmfjBjEL6gdiAKmydheOkOUA60FoXvEdZ8aNhfU',NULL,0,1,'EccNo_2bYJTdJOvMK0qIHBK_',0,1894006800.0);
INSERT INTO "accounts" VALUES('bc0bbb0c34e474ac','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$6CrwlNX2lTC4cUfehrL1Zg$DevNuuGUGXexWYfYGL/f9V100j/i8CVptaR/2ErJYVY',NULL,0,1,'I1WZJBEccVkWX99erMeSUC7A',0,1894006800.0);
INSERT INTO "accounts" VALUES('4e51baea9243d99e','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$zSZwR0CtEeq2y7/iSNAe9w$InbHAuns6WxosotJm4DAktaes3jVjcdvTKxPuiKLtDI',NULL,0,1,'kTOctRaKsTAebI5UkdQcuEfa',0,1894006800.0);
INSERT INTO "accounts" VALUES('8f675dc3c166616e','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$dzbTWXfXfiy5Kgk8GVSsLQ$tmTETGkYHnO3CodcZbY/IOQHh/FNW9RIUozNy9P/rYQ',NULL,0,1,'1bwqjOff9vPLs74hHov_B6of',0,1894006800.0);
INSERT INTO "accounts" VALUES('9b86658d15f305a9','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$fcUfwJPUjiLSHNCATwDOnA$fNH1ncEmsP+Lf4CxfbCTrX125vuzpe3LIh265UXiI3o',NULL,0,1,'sV5iWWhQlQEjIgYLG48R_E0h',0,1894007100.0);
INSERT INTO "accounts" VALUES('8472e0336f86c180','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$SscLlt5GqkChluXg2TEXhQ$TOobds9Ocj4acWNN67Vr364L5awlGe74z9Jfdcp+Y4A',NULL,0,1,'aqxjxB7i6XJNQ6wOUY2OhlLJ',0,1894007100.0);
INSERT INTO "accounts" VALUES('65bac8ffec859132','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$0U+pmBZSq4y1LL8UAiEdwQ$SRd7TZ4/pfrdoqqEUP0Emc3Iw3n2hjkSDnLGX9Uiol8',NULL,0,1,'1jkGQia2IbXDSK1s1cODgCxL',0,1894007100.0);
INSERT INTO "accounts" VALUES('2d49956847015711','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$vOE4J518xy5Ceh5Wi7rwrw$TQGmFsL2iJEQJYBbRUEdC18+KcgAt38B3EqXBAEeK+I',NULL,0,1,'piNx-It7qH8sJRbr2p0QNzyL',0,1894007100.0);
INSERT INTO "accounts" VALUES('3ffdb254a3edd8a2','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$lQwFIkJMGf2XWgGWLHthdw$I7zNk+FhdR+V31FXZnBvIIqdl0ADlJSYbBVpyNqmDM4',NULL,0,1,'7wwuQYPOIuS0Q2nfpvf1XqsA',0,1894007100.0);
INSERT INTO "accounts" VALUES('8d83f04769f311f3','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$41fNkbCGuVyLbdv9zTGaPA$s1GmYgjjVuPDyhnEnSoyPJN2f/IlS5F00ij/NimYH1Y',NULL,0,1,'IXSp5UqxoxrdGA_QsXKN7c89',0,1894007100.0);
INSERT INTO "accounts" VALUES('e00f73d36c133335','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$nbvbaKFxIhVQdTC5gLwkAA$kLByTkZ4dHmvSZS+aNNPFSqTQfmUxpPFeqPhhNX1NCA',NULL,0,1,'RCn6Q2xw_b5qWioXuBU2qtbj',0,1894007100.0);
INSERT INTO "accounts" VALUES('da93966266e3a44d','Max','max','$argon2id$v=19$m=19456,t=2,p=1$HeGNPvRiHNAQ/1R2mMQvoA$MLcnywLYxrYsdKVRT6DL2BESbbS/GlZH3S6ykwVA5T0',NULL,0,1,'BppaSX9o4mHNcftP2NiyBSg5',0,1894007100.0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE bookmarks (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (game_id, account_id, channel), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "bookmarks" VALUES('78gveq82','8d83f04769f311f3','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('gxwep3nh',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Vanilla Townie","Mafia Goon","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"98c0399cf01a4371b6ecba36b544fca2","notes":[]}');
INSERT INTO "events" VALUES('gxwep3nh',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('gxwep3nh',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('gxwep3nh',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('gxwep3nh',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('gxwep3nh',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('gxwep3nh',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('gxwep3nh',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('gxwep3nh',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('gxwep3nh',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('gxwep3nh',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('gxwep3nh',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('gxwep3nh',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('gxwep3nh',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('gxwep3nh',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('gxwep3nh',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('gxwep3nh',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('gxwep3nh',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('gxwep3nh',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('gxwep3nh',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('78gveq82',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Vanilla Townie","Vanilla Townie","Serial Killer","Mafia Goon","Vanilla Townie","Mafia Goon","Vanilla Townie","Innocent Child","1-Shot Vigilante","Doctor","1-Shot Cop","Vanilla Townie","Mafia Roleblocker"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"aef68efa532c4df8481d77d5a435d399","notes":[]}');
INSERT INTO "events" VALUES('78gveq82',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('78gveq82',2,3,'Chose','{"seat":2,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('78gveq82',3,3,'Readied','{"seat":10,"ready":true}');
INSERT INTO "events" VALUES('78gveq82',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('78gveq82',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('78gveq82',6,4,'Announced','{"seat":7,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('78gveq82',7,5,'Voted','{"seat":10,"target":3}');
INSERT INTO "events" VALUES('78gveq82',8,6,'Unvoted','{"seat":10}');
INSERT INTO "events" VALUES('78gveq82',9,7,'Claimed','{"step":1,"seat":10,"role":"Vanilla Townie","target":null,"result":null,"card":null}');
INSERT INTO "events" VALUES('78gveq82',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('78gveq82',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('78gveq82',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('78gveq82',13,8,'Ordered','{"seat":9,"verb":"protect","team":[],"target":10,"detail":null}');
INSERT INTO "events" VALUES('78gveq82',14,8,'Ordered','{"seat":3,"verb":"kill","team":[3,5,12],"target":0,"detail":null}');
INSERT INTO "events" VALUES('78gveq82',15,8,'Withdrew','{"seat":3,"verb":"kill","team":[3,5,12],"replaced":false}');
INSERT INTO "events" VALUES('78gveq82',16,8,'Passed','{"seat":3}');
INSERT INTO "events" VALUES('78gveq82',17,8,'Ordered','{"seat":3,"verb":"kill","team":[3,5,12],"target":2,"detail":null}');
INSERT INTO "events" VALUES('78gveq82',18,8,'Ordered','{"seat":2,"verb":"kill","team":[],"target":0,"detail":null}');
INSERT INTO "events" VALUES('78gveq82',19,8,'Ordered','{"seat":10,"verb":"investigate","team":[],"target":3,"detail":null}');
INSERT INTO "events" VALUES('78gveq82',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('78gveq82',21,9,'VestBroke','{"seat":2}');
INSERT INTO "events" VALUES('78gveq82',22,9,'Acted','{"step":2,"seat":2,"verb":"kill","target":0,"outcome":"killed","by":[],"spent":false,"spent_on_self":false,"guard":null}');
INSERT INTO "events" VALUES('78gveq82',23,9,'Acted','{"step":2,"seat":3,"verb":"kill","target":2,"outcome":"vest","by":[],"spent":false,"spent_on_self":false,"guard":null}');
INSERT INTO "events" VALUES('78gveq82',24,9,'Acted','{"step":2,"seat":9,"verb":"protect","target":10,"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null}');
INSERT INTO "events" VALUES('78gveq82',25,9,'Acted','{"step":2,"seat":10,"verb":"investigate","target":3,"outcome":"done","by":[],"spent":true,"spent_on_self":false,"guard":null}');
INSERT INTO "events" VALUES('78gveq82',26,9,'Died','{"step":2,"seat":0,"role":"Vanilla Townie","fate":"night","side":""}');
INSERT INTO "events" VALUES('78gveq82',27,9,'Learned','{"seat":10,"step":2,"verb":"investigate","effect":"investigate","target":3,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('78gveq82',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('78gveq82',29,11,'Voted','{"seat":10,"target":3}');
INSERT INTO "events" VALUES('x2dtsgv8',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","Mod","Hacker","User","Norton"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"fef8770dcafd0df95ab3a32c0ea2b257","notes":[]}');
INSERT INTO "events" VALUES('x2dtsgv8',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('x2dtsgv8',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('x2dtsgv8',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('x2dtsgv8',4,3,'Ordered','{"seat":2,"verb":"hack","team":[2],"target":1,"detail":null}');
INSERT INTO "events" VALUES('x2dtsgv8',5,3,'Ordered','{"seat":4,"verb":"save","team":[],"target":1,"detail":null}');
INSERT INTO "events" VALUES('x2dtsgv8',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('x2dtsgv8',7,4,'Acted','{"step":1,"seat":2,"verb":"hack","target":1,"outcome":"protected","by":[4],"spent":false,"spent_on_self":false,"guard":null}');
INSERT INTO "events" VALUES('x2dtsgv8',8,4,'Acted','{"step":1,"seat":4,"verb":"save","target":1,"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null}');
INSERT INTO "events" VALUES('x2dtsgv8',9,4,'Saved','{"step":1,"seat":1}');
INSERT INTO "events" VALUES('x2dtsgv8',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('x2dtsgv8',11,5,'Voted','{"seat":0,"target":2}');
INSERT INTO "events" VALUES('x2dtsgv8',12,6,'Voted','{"seat":1,"target":2}');
INSERT INTO "events" VALUES('x2dtsgv8',13,7,'Voted','{"seat":2,"target":1}');
INSERT INTO "events" VALUES('x2dtsgv8',14,8,'Voted','{"seat":3,"target":2}');
INSERT INTO "events" VALUES('x2dtsgv8',15,9,'Voted','{"seat":4,"target":2}');
INSERT INTO "events" VALUES('x2dtsgv8',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('x2dtsgv8',17,10,'DayEnded','{"step":2,"votes":[[0,2],[1,2],[2,1],[3,2],[4,2]],"living":[0,1,2,3,4],"needed":3,"choice":2,"how":"host"}');
INSERT INTO "events" VALUES('x2dtsgv8',18,10,'Died','{"step":2,"seat":2,"role":"Hacker","fate":"vote","side":""}');
INSERT INTO "events" VALUES('x2dtsgv8',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[0,1,3,4],"sharers":[0,1,3,4],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('czh4ngfp',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["User","User","Norton","User","Mod","User","Hacker","User","User","User","User","Hacker","User"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"49b9362ab424671ab27c7a3570000c93","notes":[]}');
INSERT INTO "events" VALUES('czh4ngfp',1,2,'KillsAllotted','{"side":"Hackers","own_kills":true}');
INSERT INTO "events" VALUES('czh4ngfp',2,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('czh4ngfp',3,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('czh4ngfp',4,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('czh4ngfp',5,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('czh4ngfp',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('czh4ngfp',7,5,'Voted','{"seat":12,"target":10}');
INSERT INTO "events" VALUES('czh4ngfp',8,6,'Lapsed','{"voters":[12],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9,10,11,12]}');
INSERT INTO "events" VALUES('czh4ngfp',9,6,'Died','{"step":2,"seat":10,"role":"User","fate":"modkill","side":""}');
INSERT INTO "events" VALUES('b92kvbef',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Backup Cop","Cop","Neighborizer","1-Shot Paranoid Gun Owner","Doctor Enabler","1-Shot Bulletproof","Doublevoter","Mafia Goon","Mafia Goon","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":null,"notes":[]}');
INSERT INTO "events" VALUES('b92kvbef',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('b92kvbef',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('b92kvbef',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('b92kvbef',4,3,'DayPowers','{"doubled":[6],"hated":[],"loved":[],"encryptors":[]}');
INSERT INTO "events" VALUES('b92kvbef',5,4,'Voted','{"seat":1,"target":12}');
INSERT INTO "events" VALUES('b92kvbef',6,5,'Voted','{"seat":3,"target":4}');
INSERT INTO "events" VALUES('b92kvbef',7,6,'Drew','{"seat":null,"choice":12}');
INSERT INTO "events" VALUES('b92kvbef',8,6,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('b92kvbef',9,6,'DayEnded','{"step":1,"votes":[[1,12],[3,4]],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":12,"how":"host"}');
INSERT INTO "events" VALUES('b92kvbef',10,6,'Died','{"step":1,"seat":12,"role":"Vanilla Townie","fate":"vote","side":""}');
INSERT INTO "events" VALUES('b92kvbef',11,6,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('b92kvbef',12,6,'Ordered','{"seat":1,"verb":"investigate","team":[],"target":3,"detail":null}');
INSERT INTO "events" VALUES('b92kvbef',13,6,'Ordered','{"seat":2,"verb":"recruit","team":[],"target":6,"detail":null}');
INSERT INTO "events" VALUES('b92kvbef',14,6,'Ordered','{"seat":7,"verb":"kill","team":[7,8],"target":5,"detail":null}');
INSERT INTO "events" VALUES('b92kvbef',15,6,'Ruled','{"step":2,"act":"revives","seat":12,"text":"","role":null,"group":0}');
INSERT INTO "events" VALUES('b92kvbef',16,6,'Ruled','{"step":2,"act":"kills","seat":4,"text":"","role":null,"group":0}');
INSERT INTO "events" VALUES('b92kvbef',17,7,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('b92kvbef',18,7,'VestBroke','{"seat":5}');
INSERT INTO "events" VALUES('b92kvbef',19,7,'Acted','{"step":2,"seat":1,"verb":"investigate","target":3,"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null}');
INSERT INTO "events" VALUES('b92kvbef',20,7,'Acted','{"step":2,"seat":2,"verb":"recruit","target":6,"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null}');
INSERT INTO "events" VALUES('b92kvbef',21,7,'Acted','{"step":2,"seat":7,"verb":"kill","target":5,"outcome":"vest","by":[],"spent":false,"spent_on_self":false,"guard":null}');
INSERT INTO "events" VALUES('b92kvbef',22,7,'Befell','{"step":2,"seat":1,"cause":"paranoid","other":3,"outcome":"killed","by":[],"guard":null}');
INSERT INTO "events" VALUES('b92kvbef',23,7,'PassiveUsed','{"step":2,"seat":3,"kind":"paranoid"}');
INSERT INTO "events" VALUES('b92kvbef',24,7,'Recruited','{"step":2,"seat":6,"recruiter":2}');
INSERT INTO "events" VALUES('b92kvbef',25,7,'Died','{"step":2,"seat":1,"role":"Cop","fate":"night","side":""}');
INSERT INTO "events" VALUES('b92kvbef',26,7,'Died','{"step":2,"seat":4,"role":"Doctor Enabler","fate":"night","side":""}');
INSERT INTO "events" VALUES('b92kvbef',27,7,'Revived','{"step":2,"seat":12}');
INSERT INTO "events" VALUES('b92kvbef',28,7,'RoleChanged','{"seat":0,"role":"Cop","spent":[],"card":{"name":"Cop","side":"Town","abilities":[{"verb":"investigate","effect":"investigate","uses":null,"self_uses":0,"team":false,"stops":"one","reveals":"side","when":null,"day":false,"compulsive":false,"weak":false,"loyalty":null,"loud":false,"kit":false}],"vest":0,"appears":null,"plain":null,"announced":false,"grouped":false,"choices":{},"default_choice":null,"passives":[],"backs_up":null,"becomes":null,"like":null,"flavour":"","note":""},"vests_broken":0,"group":0,"note":""}');
INSERT INTO "events" VALUES('b92kvbef',29,7,'PowersLost','{"powers":["protect"]}');
INSERT INTO "events" VALUES('b92kvbef',30,7,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('b92kvbef',31,7,'DayPowers','{"doubled":[6],"hated":[],"loved":[],"encryptors":[]}');
INSERT INTO "events" VALUES('qfjq7urn',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Hacker","User","Norton","Mod","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"8a0995f4f52db525027d4a2aaa568469","notes":[]}');
INSERT INTO "events" VALUES('qfjq7urn',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('ks2kqd6a',0,2,'Dealt','{"names":["Ann","Bob","Cy","Swift","Lapwing","Redstart","Lyrebird","Kakapo","Starling"],"roles":["User","User","Norton","Hacker","User","User","User","Hacker","Mod"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"9112512dc4f8d8ddd1f1429b8a45adb8","notes":[]}');
INSERT INTO "events" VALUES('ks2kqd6a',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('ks2kqd6a',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('ks2kqd6a',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('k76dpfun',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","Norton","User","Hacker","Mod"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"183f0b7fea90fd84a23d745b19f7c780","notes":[]}');
INSERT INTO "events" VALUES('k76dpfun',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('k76dpfun',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('k76dpfun',3,4,'HostActed','{"act":"pause","text":""}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	setup_title TEXT NOT NULL, 
	pot BIGINT NOT NULL, 
	size INTEGER, 
	seed TEXT NOT NULL, 
	host_id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	cohost_id TEXT, 
	cohost TEXT, 
	numbers_by TEXT, 
	invitation TEXT, 
	practice BOOLEAN NOT NULL, 
	listed BOOLEAN NOT NULL, 
	day_seconds INTEGER, 
	night_seconds INTEGER, 
	time_zone TEXT NOT NULL, 
	prod_seconds INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	status TEXT NOT NULL, 
	seated INTEGER NOT NULL, 
	phase TEXT, 
	winner TEXT, 
	began_at DOUBLE, 
	deadline DOUBLE, 
	remind_at DOUBLE, 
	twilight_until DOUBLE, 
	paused_at DOUBLE, 
	due_at DOUBLE, 
	last_posts JSON NOT NULL, 
	hidden JSON NOT NULL, 
	queued JSON NOT NULL, edition INTEGER DEFAULT '0' NOT NULL, insiders JSON DEFAULT '[]' NOT NULL, in_review BOOLEAN DEFAULT 0 NOT NULL, starts_at DOUBLE, vacant INTEGER DEFAULT '0' NOT NULL, removed JSON DEFAULT '[]' NOT NULL, modkillers JSON DEFAULT '[]' NOT NULL, venue TEXT, thread TEXT, thread_state TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(cohost_id) REFERENCES accounts (id), 
	FOREIGN KEY(host_id) REFERENCES accounts (id), 
	FOREIGN KEY(numbers_by) REFERENCES accounts (id)
);
INSERT INTO "games" VALUES('gxwep3nh',10,'Near a draw','Mountainous',0,NULL,'98c0399cf01a4371b6ecba36b544fca2','03706ba03927e348','Hope',NULL,NULL,NULL,NULL,0,1,100,50,'UTC',0,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('78gveq82',37,'By day','C9++',1300,13,'aef68efa532c4df8481d77d5a435d399','03706ba03927e348','Hope',NULL,NULL,'03706ba03927e348',NULL,0,1,172800,86400,'UTC',172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[9, "protect", 10, [], ""]]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('x2dtsgv8',17,'Over','CB Mafia',500,NULL,'fef8770dcafd0df95ab3a32c0ea2b257','03706ba03927e348','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('czh4ngfp',19,'After a modkill','CB Mafia',0,NULL,'49b9362ab424671ab27c7a3570000c93','03706ba03927e348','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',13,'Day 1',NULL,1894007100.0,1894032000.0,1894027020.0,NULL,NULL,1894027020.0,'{"thread": 6}','[]','[]',0,'[]',0,NULL,0,'[]','["03706ba03927e348"]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('b92kvbef',25,'A game','Closed setup',0,13,'c223249959cde491c8f92d99f8a4e024','03706ba03927e348','Hope',NULL,NULL,NULL,NULL,0,1,172800,86400,'UTC',172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 7}','[]','[]',0,'["Hope"]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('rznx3n5p',3,'Sign-ups','CB Mafia',0,NULL,'c3c3d105aa15398db26528c340049ff2','03706ba03927e348','Hope',NULL,NULL,NULL,'zFch0aFdf7VFW8x7',0,0,NULL,NULL,'UTC',172800,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('qfjq7urn',7,'Pregame','CB Mafia',0,NULL,'8a0995f4f52db525027d4a2aaa568469','03706ba03927e348','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('ks2kqd6a',6,'At night, with bots','CB Mafia',0,NULL,'9112512dc4f8d8ddd1f1429b8a45adb8','03706ba03927e348','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('k76dpfun',10,'Paused','CB Mafia',0,NULL,'183f0b7fea90fd84a23d745b19f7c780','03706ba03927e348','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
CREATE TABLE members (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	account_id TEXT, 
	name TEXT NOT NULL, 
	standing TEXT NOT NULL, 
	seat INTEGER, 
	prod_at DOUBLE, 
	prodded BOOLEAN NOT NULL, 
	away_until DOUBLE, 
	wake_at DOUBLE, 
	turns INTEGER NOT NULL, 
	side TEXT, 
	role TEXT, 
	won BOOLEAN NOT NULL, 
	payout BIGINT NOT NULL, holder TEXT DEFAULT 'account' NOT NULL, real_name TEXT, posts INTEGER DEFAULT '0' NOT NULL, last_word BOOLEAN DEFAULT 0 NOT NULL, open_until DOUBLE, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "members" VALUES('gxwep3nh',1,'67fe60f0950dfed2','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('gxwep3nh',2,'d817e26fd22667c7','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('gxwep3nh',3,'bc0bbb0c34e474ac','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('gxwep3nh',4,'4e51baea9243d99e','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('gxwep3nh',5,'8f675dc3c166616e','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',1,'67fe60f0950dfed2','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',2,'d817e26fd22667c7','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',3,'bc0bbb0c34e474ac','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',4,'4e51baea9243d99e','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',5,'8f675dc3c166616e','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',6,'9b86658d15f305a9','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',7,'8472e0336f86c180','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',8,'65bac8ffec859132','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',9,'2d49956847015711','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',10,'3ffdb254a3edd8a2','Jo','player',9,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',11,'8d83f04769f311f3','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',12,'e00f73d36c133335','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('78gveq82',13,'da93966266e3a44d','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('x2dtsgv8',1,'67fe60f0950dfed2','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('x2dtsgv8',2,'d817e26fd22667c7','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('x2dtsgv8',3,'bc0bbb0c34e474ac','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('x2dtsgv8',4,'4e51baea9243d99e','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('x2dtsgv8',5,'8f675dc3c166616e','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',1,'67fe60f0950dfed2','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',2,'d817e26fd22667c7','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',3,'bc0bbb0c34e474ac','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',4,'4e51baea9243d99e','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',5,'8f675dc3c166616e','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',6,'9b86658d15f305a9','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',7,'8472e0336f86c180','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',8,'65bac8ffec859132','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',9,'2d49956847015711','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',10,'3ffdb254a3edd8a2','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',11,'8d83f04769f311f3','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',12,'e00f73d36c133335','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('czh4ngfp',13,'da93966266e3a44d','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',1,'67fe60f0950dfed2','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',2,'d817e26fd22667c7','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',3,'bc0bbb0c34e474ac','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',4,'4e51baea9243d99e','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',5,'8f675dc3c166616e','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',6,'9b86658d15f305a9','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',7,'8472e0336f86c180','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',8,'65bac8ffec859132','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',9,'2d49956847015711','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',10,'3ffdb254a3edd8a2','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',11,'8d83f04769f311f3','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',12,'e00f73d36c133335','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('b92kvbef',13,'da93966266e3a44d','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rznx3n5p',1,'67fe60f0950dfed2','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rznx3n5p',2,'d817e26fd22667c7','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('qfjq7urn',1,'67fe60f0950dfed2','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('qfjq7urn',2,'d817e26fd22667c7','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('qfjq7urn',3,'bc0bbb0c34e474ac','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('qfjq7urn',4,'4e51baea9243d99e','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('qfjq7urn',5,'8f675dc3c166616e','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ks2kqd6a',1,'67fe60f0950dfed2','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ks2kqd6a',2,'d817e26fd22667c7','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ks2kqd6a',3,'bc0bbb0c34e474ac','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ks2kqd6a',4,NULL,'Swift','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ks2kqd6a',5,NULL,'Lapwing','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ks2kqd6a',6,NULL,'Redstart','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ks2kqd6a',7,NULL,'Lyrebird','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ks2kqd6a',8,NULL,'Kakapo','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ks2kqd6a',9,NULL,'Starling','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k76dpfun',1,'67fe60f0950dfed2','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k76dpfun',2,'d817e26fd22667c7','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k76dpfun',3,'bc0bbb0c34e474ac','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k76dpfun',4,'4e51baea9243d99e','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k76dpfun',5,'8f675dc3c166616e','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k76dpfun',6,'da93966266e3a44d','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('78gveq82','8d83f04769f311f3','Watch the quiet ones.');
CREATE TABLE notices (
	id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	text TEXT NOT NULL, 
	link TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	seen BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000000daaab9ba','67fe60f0950dfed2','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/gxwep3nh',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000001d661a70b','d817e26fd22667c7','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/gxwep3nh',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000281552f31','bc0bbb0c34e474ac','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/gxwep3nh',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000003fbb60317','4e51baea9243d99e','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/gxwep3nh',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000426cb74c6','8f675dc3c166616e','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/gxwep3nh',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000051da90567','03706ba03927e348','phase','Near a draw','Pregame has begun.','/games/gxwep3nh',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000698f41295','67fe60f0950dfed2','phase','Near a draw','Day 1 has begun.','/games/gxwep3nh',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000071d542a81','d817e26fd22667c7','phase','Near a draw','Day 1 has begun.','/games/gxwep3nh',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000865a73c43','bc0bbb0c34e474ac','phase','Near a draw','Day 1 has begun.','/games/gxwep3nh',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000009dd18d58a','4e51baea9243d99e','phase','Near a draw','Day 1 has begun.','/games/gxwep3nh',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000abd2ed98c','8f675dc3c166616e','phase','Near a draw','Day 1 has begun.','/games/gxwep3nh',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000bca3f2196','03706ba03927e348','phase','Near a draw','Day 1 has begun.','/games/gxwep3nh',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000c452e90fb','67fe60f0950dfed2','strike','Near a draw','You have a strike for not confirming your role.','/games/gxwep3nh',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000d682f1360','d817e26fd22667c7','strike','Near a draw','You have a strike for not confirming your role.','/games/gxwep3nh',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000e0f931049','bc0bbb0c34e474ac','strike','Near a draw','You have a strike for not confirming your role.','/games/gxwep3nh',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000f5ce21155','4e51baea9243d99e','strike','Near a draw','You have a strike for not confirming your role.','/games/gxwep3nh',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000106c5c9707','8f675dc3c166616e','strike','Near a draw','You have a strike for not confirming your role.','/games/gxwep3nh',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000011543dff3c','67fe60f0950dfed2','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/gxwep3nh',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000012fdf8bcc8','d817e26fd22667c7','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/gxwep3nh',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000013b6f07e13','bc0bbb0c34e474ac','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/gxwep3nh',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000144ca9b594','4e51baea9243d99e','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/gxwep3nh',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000151b8f9830','8f675dc3c166616e','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/gxwep3nh',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001637a664e1','03706ba03927e348','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/gxwep3nh',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001788b21a4e','67fe60f0950dfed2','strike','Near a draw','You have a strike for not voting.','/games/gxwep3nh',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000018b2fd0a62','d817e26fd22667c7','strike','Near a draw','You have a strike for not voting.','/games/gxwep3nh',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000019c63b5a08','bc0bbb0c34e474ac','strike','Near a draw','You have a strike for not voting.','/games/gxwep3nh',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001ae2e91beb','4e51baea9243d99e','strike','Near a draw','You have a strike for not voting.','/games/gxwep3nh',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001bde592559','8f675dc3c166616e','strike','Near a draw','You have a strike for not voting.','/games/gxwep3nh',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001cd1f028dd','67fe60f0950dfed2','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/gxwep3nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001d4145b01c','d817e26fd22667c7','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/gxwep3nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001ebfb33f88','bc0bbb0c34e474ac','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/gxwep3nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001f9e4ce919','4e51baea9243d99e','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/gxwep3nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000202624fe1a','8f675dc3c166616e','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/gxwep3nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000217a431c19','03706ba03927e348','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/gxwep3nh',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000221e2a15e3','67fe60f0950dfed2','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002391e8667d','d817e26fd22667c7','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002494171398','bc0bbb0c34e474ac','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000025d156db1e','4e51baea9243d99e','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000265ce3659f','8f675dc3c166616e','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000274066a899','9b86658d15f305a9','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000282759bd62','8472e0336f86c180','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002996452fd0','65bac8ffec859132','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002a9feb5f9d','2d49956847015711','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002b6aee3c1f','3ffdb254a3edd8a2','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002ce9b4535f','8d83f04769f311f3','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002dd013559f','e00f73d36c133335','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002e3971fdf1','da93966266e3a44d','role','By day','Your role is ready. Read it, and confirm that you have.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002fc12e568b','03706ba03927e348','phase','By day','Pregame has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003004f7d4f2','67fe60f0950dfed2','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000313f4f3bbf','d817e26fd22667c7','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000325145aff1','bc0bbb0c34e474ac','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003374d8af41','4e51baea9243d99e','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000034069f9748','8f675dc3c166616e','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000355d5ca04e','9b86658d15f305a9','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000361f95c233','8472e0336f86c180','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000373fdce72f','65bac8ffec859132','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000382842b2f5','2d49956847015711','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000039b70fda2d','3ffdb254a3edd8a2','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003a71234ac4','8d83f04769f311f3','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003b6db7902f','e00f73d36c133335','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003c83bbc1c1','da93966266e3a44d','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003d4854cfdc','03706ba03927e348','phase','By day','Day 1 has begun; Hal is confirmed as an Innocent Child.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003e8c5cf0b9','67fe60f0950dfed2','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003f8b2e0477','d817e26fd22667c7','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000040ae027a22','bc0bbb0c34e474ac','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000419f2c513e','4e51baea9243d99e','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000042644ef0ac','8f675dc3c166616e','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000043a983d7df','9b86658d15f305a9','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000044fa82fa76','8472e0336f86c180','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000045be8da2d0','65bac8ffec859132','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000046f98f1ddd','2d49956847015711','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000047af4c7e95','3ffdb254a3edd8a2','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000048a086066f','8d83f04769f311f3','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000049fa2af8cc','e00f73d36c133335','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004a4013facc','da93966266e3a44d','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004b783cb451','03706ba03927e348','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004cd79f58cf','67fe60f0950dfed2','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004d9e57dc90','d817e26fd22667c7','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004e9466531c','bc0bbb0c34e474ac','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004f301c0a48','4e51baea9243d99e','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000050756565fd','8f675dc3c166616e','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000051cb6246a5','9b86658d15f305a9','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000052ff56d4d9','8472e0336f86c180','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000053cb75217f','65bac8ffec859132','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000545492026c','2d49956847015711','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000055b9b37536','3ffdb254a3edd8a2','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000565d3787d1','8d83f04769f311f3','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000057fab6a153','e00f73d36c133335','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005851b15a44','da93966266e3a44d','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000059a54c744e','03706ba03927e348','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/78gveq82',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005ae1ff0316','4e51baea9243d99e','mention','By day','Kit mentioned you.','/games/78gveq82/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005be0ccaf4e','67fe60f0950dfed2','role','Over','Your role is ready. Read it, and confirm that you have.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005c2972fc87','d817e26fd22667c7','role','Over','Your role is ready. Read it, and confirm that you have.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005dbc0f4b6c','bc0bbb0c34e474ac','role','Over','Your role is ready. Read it, and confirm that you have.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005e7d6e2cd8','4e51baea9243d99e','role','Over','Your role is ready. Read it, and confirm that you have.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005f7400e436','8f675dc3c166616e','role','Over','Your role is ready. Read it, and confirm that you have.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000060d583f38a','03706ba03927e348','phase','Over','Pregame has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000061d87cafb5','67fe60f0950dfed2','phase','Over','Night 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000062b46df521','d817e26fd22667c7','phase','Over','Night 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000638831e0b6','bc0bbb0c34e474ac','phase','Over','Night 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000646c1d2394','4e51baea9243d99e','phase','Over','Night 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000065a161c196','8f675dc3c166616e','phase','Over','Night 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000066e23d798f','03706ba03927e348','phase','Over','Night 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000067fd53f010','67fe60f0950dfed2','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000068fad7d550','d817e26fd22667c7','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000069c9ef9c16','bc0bbb0c34e474ac','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006a19d73b28','4e51baea9243d99e','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006b1857c8d7','8f675dc3c166616e','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006cddaa676b','03706ba03927e348','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006dcbde207b','67fe60f0950dfed2','phase','Over','Cy (Hacker) was banned; the Users win.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006e8e98e844','d817e26fd22667c7','phase','Over','Cy (Hacker) was banned; the Users win.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006f240a205d','bc0bbb0c34e474ac','phase','Over','Cy (Hacker) was banned; the Users win.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007005286276','4e51baea9243d99e','phase','Over','Cy (Hacker) was banned; the Users win.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007172360aa5','8f675dc3c166616e','phase','Over','Cy (Hacker) was banned; the Users win.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000072b69a660c','03706ba03927e348','phase','Over','Cy (Hacker) was banned; the Users win.','/games/x2dtsgv8',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000731a1b1ec7','67fe60f0950dfed2','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000074614bac64','d817e26fd22667c7','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000075b4b40d34','bc0bbb0c34e474ac','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000769765909e','4e51baea9243d99e','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000776cbbbf42','8f675dc3c166616e','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000781e4d8bdc','9b86658d15f305a9','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000798d2183fa','8472e0336f86c180','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007afc9e1713','65bac8ffec859132','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007be4ed2b9b','2d49956847015711','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007c1150a1bf','3ffdb254a3edd8a2','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007d1f21656d','8d83f04769f311f3','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007efde7cc1d','e00f73d36c133335','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007f843953ad','da93966266e3a44d','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000080c7257aa6','03706ba03927e348','phase','After a modkill','Pregame has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000818b9d53ad','67fe60f0950dfed2','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000082424b3d97','d817e26fd22667c7','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000083d1ccd99c','bc0bbb0c34e474ac','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000084d70a6d74','4e51baea9243d99e','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000085d93c919e','8f675dc3c166616e','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000865f6bc339','9b86658d15f305a9','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000087bac2337f','8472e0336f86c180','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008837494d25','65bac8ffec859132','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000089922f2920','2d49956847015711','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008a4f3bdbde','3ffdb254a3edd8a2','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008b6536da8b','8d83f04769f311f3','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008cca7e76bb','e00f73d36c133335','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008d77c49ce2','da93966266e3a44d','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008efaa5f431','03706ba03927e348','phase','After a modkill','Night 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008f8cdb44ef','67fe60f0950dfed2','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000904118d7f2','d817e26fd22667c7','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000091eacb09ed','bc0bbb0c34e474ac','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000092252712b3','4e51baea9243d99e','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009361e2a73a','8f675dc3c166616e','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000940b034c63','9b86658d15f305a9','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000095bdefcd5c','8472e0336f86c180','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000960fb256b9','65bac8ffec859132','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000975ada2d97','2d49956847015711','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000098c1ea284d','3ffdb254a3edd8a2','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009984e7a6cd','8d83f04769f311f3','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009a83e6378e','e00f73d36c133335','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009b6df99c8e','da93966266e3a44d','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009c2e5d7cb0','03706ba03927e348','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009d1adfddb4','67fe60f0950dfed2','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009ead3c8606','d817e26fd22667c7','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009f338028b8','bc0bbb0c34e474ac','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a06cee8133','4e51baea9243d99e','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a16ea7147a','8f675dc3c166616e','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a258e774b5','9b86658d15f305a9','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a3032b0549','8472e0336f86c180','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a41264531f','65bac8ffec859132','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a56adc8dc0','2d49956847015711','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a65f1d6d90','3ffdb254a3edd8a2','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a73d037983','8d83f04769f311f3','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a8c3ac9858','e00f73d36c133335','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a9064e2748','da93966266e3a44d','host','After a modkill','Kit (User) was modkilled.','/games/czh4ngfp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aafddfd928','67fe60f0950dfed2','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ab30255198','d817e26fd22667c7','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ac01ab356a','bc0bbb0c34e474ac','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ad2dc82b54','4e51baea9243d99e','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aeb7ac5a88','8f675dc3c166616e','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000af1d544304','9b86658d15f305a9','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b0f2693ad5','8472e0336f86c180','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b12fb5631f','65bac8ffec859132','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b21f334895','2d49956847015711','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b3b59703c9','3ffdb254a3edd8a2','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b40dca3c51','8d83f04769f311f3','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b5de4d1fb1','e00f73d36c133335','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b60a8e44b3','da93966266e3a44d','role','A game','Your role is ready. Read it, and confirm that you have.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b72f845ae2','03706ba03927e348','phase','A game','Pregame has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b853315065','67fe60f0950dfed2','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b9d0a59e90','d817e26fd22667c7','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ba6ed7cd0d','bc0bbb0c34e474ac','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bbde9bc2ea','4e51baea9243d99e','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bcb8e1c21c','8f675dc3c166616e','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bd99f62344','9b86658d15f305a9','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bec86a251a','8472e0336f86c180','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bf6d6337f8','65bac8ffec859132','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c00c7d146b','2d49956847015711','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c115416c56','3ffdb254a3edd8a2','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c2bb97da2b','8d83f04769f311f3','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c3bb217d72','e00f73d36c133335','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c433d5cd7c','da93966266e3a44d','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c51d484238','03706ba03927e348','phase','A game','Day 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c6e78dd789','67fe60f0950dfed2','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c7e0a3502f','d817e26fd22667c7','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c874e7823f','bc0bbb0c34e474ac','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c9aff2e607','4e51baea9243d99e','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ca2ad780ea','8f675dc3c166616e','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cb6080a1ec','9b86658d15f305a9','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cc962c82fe','8472e0336f86c180','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cd8dc37744','65bac8ffec859132','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ce50de15c9','2d49956847015711','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cf72ac4b2d','3ffdb254a3edd8a2','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d06870ac52','8d83f04769f311f3','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d12b6846cb','e00f73d36c133335','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d25510e801','da93966266e3a44d','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d3393e36ac','03706ba03927e348','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d46898b907','67fe60f0950dfed2','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d59d09a628','d817e26fd22667c7','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d66e9e7f87','bc0bbb0c34e474ac','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d73c24c416','4e51baea9243d99e','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d8ab9ad22a','8f675dc3c166616e','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d96fa00dc7','9b86658d15f305a9','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000da447a047e','8472e0336f86c180','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000db68c84fb3','65bac8ffec859132','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000dcb19d0720','2d49956847015711','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000dd64a3cae3','3ffdb254a3edd8a2','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000de49be92bf','8d83f04769f311f3','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000df153e379e','e00f73d36c133335','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e028cc04ee','da93966266e3a44d','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e135dc85b9','03706ba03927e348','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/b92kvbef',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e22877e8ae','67fe60f0950dfed2','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qfjq7urn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e311517574','d817e26fd22667c7','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qfjq7urn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e4ce17162d','bc0bbb0c34e474ac','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qfjq7urn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e5535d00ce','4e51baea9243d99e','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qfjq7urn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e64d523a5b','8f675dc3c166616e','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/qfjq7urn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e78f67d41d','03706ba03927e348','phase','Pregame','Pregame has begun.','/games/qfjq7urn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e81c928b6c','67fe60f0950dfed2','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/ks2kqd6a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e96084e36d','d817e26fd22667c7','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/ks2kqd6a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ea1bb493bd','bc0bbb0c34e474ac','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/ks2kqd6a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ebb35a5049','03706ba03927e348','phase','At night, with bots','Pregame has begun.','/games/ks2kqd6a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000eca40dcb58','67fe60f0950dfed2','phase','At night, with bots','Night 1 has begun.','/games/ks2kqd6a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ede6ffcd7a','d817e26fd22667c7','phase','At night, with bots','Night 1 has begun.','/games/ks2kqd6a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ee9089946d','bc0bbb0c34e474ac','phase','At night, with bots','Night 1 has begun.','/games/ks2kqd6a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000efa38cbf38','03706ba03927e348','phase','At night, with bots','Night 1 has begun.','/games/ks2kqd6a',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f0bd10cb84','67fe60f0950dfed2','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f1ede527ce','d817e26fd22667c7','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f29bf72763','bc0bbb0c34e474ac','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f37738125f','4e51baea9243d99e','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f45c93667a','8f675dc3c166616e','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f556d97cd9','03706ba03927e348','phase','Paused','Pregame has begun.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f649813386','d817e26fd22667c7','seat','Paused','Your seat has gone to Max.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f7bca3a04a','da93966266e3a44d','role','Paused','You take over from Bob. Your role is ready.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f8b0e22abd','67fe60f0950dfed2','host','Paused','The host paused the game.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f9a684d26f','da93966266e3a44d','host','Paused','The host paused the game.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fa2ab0abf2','bc0bbb0c34e474ac','host','Paused','The host paused the game.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fbfce07214','4e51baea9243d99e','host','Paused','The host paused the game.','/games/k76dpfun',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fcc1f9e148','8f675dc3c166616e','host','Paused','The host paused the game.','/games/k76dpfun',1894007100.0,0);
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	address TEXT, 
	subject TEXT NOT NULL, 
	text TEXT NOT NULL, 
	link TEXT NOT NULL, 
	unsubscribe TEXT, 
	attempts INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE plans (
	game_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "plans" VALUES('gxwep3nh','{"setup":"mountainous","title":"Near a draw","setup_file":null,"options":{"mafia":1,"stalemate":4,"compulsory_votes":true},"pot":0,"size":null,"private":false,"day_seconds":100,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"roles":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('78gveq82','{"setup":"c9pp","title":"By day","setup_file":null,"options":{},"pot":1300,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"roles":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('x2dtsgv8','{"setup":"cb","title":"Over","setup_file":null,"options":{},"pot":500,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"roles":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('czh4ngfp','{"setup":"cb","title":"After a modkill","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"roles":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('b92kvbef','{"setup":"","title":"A game","setup_file":null,"options":{"tie":"lot","deadline":"plurality"},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"roles":"Backup Cop\nCop\nNeighborizer\n1-Shot Paranoid Gun Owner\nDoctor Enabler\n1-Shot Bulletproof\nDouble Voter\nMafia Goon\nMafia Goon\nVanilla Townie\nVanilla Townie\nVanilla Townie\nVanilla Townie","informed":true,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('rznx3n5p','{"setup":"cb","title":"Sign-ups","setup_file":null,"options":{},"pot":0,"size":null,"private":true,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"roles":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('qfjq7urn','{"setup":"cb","title":"Pregame","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"roles":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('ks2kqd6a','{"setup":"cb","title":"At night, with bots","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"roles":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('k76dpfun','{"setup":"cb","title":"Paused","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"roles":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
CREATE TABLE posts (
	game_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	author TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	phase TEXT, 
	at DOUBLE NOT NULL, 
	text TEXT NOT NULL, 
	html TEXT NOT NULL, 
	PRIMARY KEY (game_id, channel, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "posts" VALUES('gxwep3nh','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 574d7c051bc501a2f3e28df0c340589d77907f4817c7bd78e7ef2c17734f8ea6.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 574d7c051bc501a2f3e28df0c340589d77907f4817c7bd78e7ef2c17734f8ea6.</p>');
INSERT INTO "posts" VALUES('gxwep3nh','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('gxwep3nh','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('gxwep3nh','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
=============

Not voting (5): Ann, Bob, Cy, Dee, Eve

Voting is compulsory, so each player who did not gets a strike.

There were no votes, so nobody is eliminated.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<h3>Day 1 is over</h3>
<p>Not voting (5): Ann, Bob, Cy, Dee, Eve</p>
<p>Voting is compulsory, so each player who did not gets a strike.</p>
<p>There were no votes, so nobody is eliminated.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('gxwep3nh','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

Nobody was killed in the night.

Day 2 begins
============

With 5 alive, it takes 3 votes to eliminate.

If 2 phases, this one included, pass without a death, the game ends in a draw.','<h3>Night 1 is over</h3>
<p>Nobody was killed in the night.</p>
<h3>Day 2 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>
<p>If 2 phases, this one included, pass without a death, the game ends in a draw.</p>');
INSERT INTO "posts" VALUES('78gveq82','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash 1b545ed09c5199639791989dfc5eacf0cc19434d7df93ee69e8f7060e622f82c.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 1b545ed09c5199639791989dfc5eacf0cc19434d7df93ee69e8f7060e622f82c.</p>');
INSERT INTO "posts" VALUES('78gveq82','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('78gveq82','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('78gveq82','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Hal is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Hal is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('78gveq82','thread',5,'Kit','move','Day 1',1894007100.0,'[b]Vote: Dee[/b]','<p><span class="vote">Vote: Dee</span></p>');
INSERT INTO "posts" VALUES('78gveq82','thread',6,'Kit','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('78gveq82','thread',7,'Kit','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('78gveq82','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

Not voting (13): Ann, Bob, Cy, Dee, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max

There were no votes, so nobody is eliminated.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<p>Not voting (13): Ann, Bob, Cy, Dee, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max</p>
<p>There were no votes, so nobody is eliminated.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('78gveq82','mafia',1,'Dee','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('78gveq82','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Ann was killed. They were a Vanilla Townie.

Day 2 begins
============

With 12 alive, it takes 7 votes to eliminate.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p><strong>Ann</strong> was killed. They were a Vanilla Townie.</p>
<h3>Day 2 begins</h3>
<p>With 12 alive, it takes 7 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('78gveq82','graveyard',1,'Ann','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('78gveq82','thread',10,'Dee','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('78gveq82','thread',11,'Kit','post','Day 2',1894007100.0,'I don''t trust @Dee.

**Vote: Dee**','<p>I don''t trust <span class="mention">@Dee</span>.</p>
<p><strong class="vote">Vote: Dee</strong></p>');
INSERT INTO "posts" VALUES('78gveq82','thread',12,'Daystart','news','Day 2',1894007100.0,'Jo is away until 09 January, 09:05 UTC.','<p>Jo is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('x2dtsgv8','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 1fa88524cf796408a134919ab67368ae22da565f4cc59c57b9fe5eefc0bcc795.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 1fa88524cf796408a134919ab67368ae22da565f4cc59c57b9fe5eefc0bcc795.</p>');
INSERT INTO "posts" VALUES('x2dtsgv8','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('x2dtsgv8','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('x2dtsgv8','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Bob was attacked in the night, and was saved.

Day 1 begins
============

5 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<p>Bob was attacked in the night, and was saved.</p>
<h3>Day 1 begins</h3>
<p>5 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('x2dtsgv8','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('x2dtsgv8','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('x2dtsgv8','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('x2dtsgv8','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('x2dtsgv8','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('x2dtsgv8','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Cy (4): Ann, Bob, Dee, Eve
- Bob (1): Cy

Cy is banned with 4 of 5 possible votes.

Cy was a Hacker.

The Users win
=============

None of their enemies is left alive.

Congratulations to Ann, Bob, Dee and Eve.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Cy</strong> (4): Ann, Bob, Dee, Eve</li><li><strong>Bob</strong> (1): Cy</li></ul>
<p>Cy is banned with 4 of 5 possible votes.</p>
<p><strong>Cy</strong> was a Hacker.</p>
<h3>The Users win</h3>
<p>None of their enemies is left alive.</p>
<p>Congratulations to Ann, Bob, Dee and Eve.</p>');
INSERT INTO "posts" VALUES('czh4ngfp','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 03f6713bb56e40c09af5c4a5a2d945f659b39f967ed15147da13a1cbfcf0482b.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 03f6713bb56e40c09af5c4a5a2d945f659b39f967ed15147da13a1cbfcf0482b.</p>');
INSERT INTO "posts" VALUES('czh4ngfp','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('czh4ngfp','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('czh4ngfp','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Day 1 begins
============

13 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<h3>Day 1 begins</h3>
<p>13 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('czh4ngfp','thread',5,'Max','move','Day 1',1894007100.0,'[b]Vote: Kit[/b]','<p><span class="vote">Vote: Kit</span></p>');
INSERT INTO "posts" VALUES('czh4ngfp','thread',6,'Daystart','news','Day 1',1894007100.0,'Kit was modkilled. They were a User.','<p><strong>Kit</strong> was modkilled. They were a User.</p>');
INSERT INTO "posts" VALUES('b92kvbef','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for Closed setup, hosted by Hope.

The deal will follow from a secret seed with the hash ee447baabf960207343858d5639dfb55d308dc300a69c9887f9103bd1974512b.','<p>Sign-ups are open for Closed setup, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash ee447baabf960207343858d5639dfb55d308dc300a69c9887f9103bd1974512b.</p>');
INSERT INTO "posts" VALUES('b92kvbef','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('b92kvbef','thread',3,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate at once. When the day ends the most votes decide, and a tie is drawn by lot.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate at once. When the day ends the most votes decide, and a tie is drawn by lot.</p>');
INSERT INTO "posts" VALUES('b92kvbef','thread',4,'Bob','move','Day 1',1894007100.0,'[b]Vote: Max[/b]','<p><span class="vote">Vote: Max</span></p>');
INSERT INTO "posts" VALUES('b92kvbef','thread',5,'Dee','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('b92kvbef','thread',6,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Max (1): Bob
- Eve (1): Dee

Not voting (11): Ann, Cy, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max

Max is eliminated with 1 of 13 possible votes.

Max was a Vanilla Townie.

Night 1 begins
==============

12 are alive. Those with a night action may now give their orders.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Max</strong> (1): Bob</li><li><strong>Eve</strong> (1): Dee</li></ul>
<p>Not voting (11): Ann, Cy, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max</p>
<p>Max is eliminated with 1 of 13 possible votes.</p>
<p><strong>Max</strong> was a Vanilla Townie.</p>
<h3>Night 1 begins</h3>
<p>12 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('b92kvbef','thread',7,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Bob was killed. They were a Cop.

Eve was killed. They were a Doctor Enabler.

Max is alive again.

Day 2 begins
============

With 11 alive, it takes 6 votes to eliminate at once. When the day ends the most votes decide, and a tie is drawn by lot.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p><strong>Bob</strong> was killed. They were a Cop.</p>
<p><strong>Eve</strong> was killed. They were a Doctor Enabler.</p>
<p>Max is alive again.</p>
<h3>Day 2 begins</h3>
<p>With 11 alive, it takes 6 votes to eliminate at once. When the day ends the most votes decide, and a tie is drawn by lot.</p>');
INSERT INTO "posts" VALUES('rznx3n5p','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 5f1c644128eac7baa0f0f14e26c5e01bb3f374ac5c3cbb615c14aef4ee43a657.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 5f1c644128eac7baa0f0f14e26c5e01bb3f374ac5c3cbb615c14aef4ee43a657.</p>');
INSERT INTO "posts" VALUES('qfjq7urn','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash b934b880aa5a9f5f053eb53ed001cb8da80560f2faf80d50d6da29834875b912.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash b934b880aa5a9f5f053eb53ed001cb8da80560f2faf80d50d6da29834875b912.</p>');
INSERT INTO "posts" VALUES('qfjq7urn','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('ks2kqd6a','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash f919c98088c2147c394cc8985b9f67b71a826cf62273818fd9b1f0a6a16b4640.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash f919c98088c2147c394cc8985b9f67b71a826cf62273818fd9b1f0a6a16b4640.</p>');
INSERT INTO "posts" VALUES('ks2kqd6a','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('ks2kqd6a','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('k76dpfun','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 9e9902c26a39fd4005847a80ccfe3ae62eee18d33e6946bb20a36623d4e772db.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 9e9902c26a39fd4005847a80ccfe3ae62eee18d33e6946bb20a36623d4e772db.</p>');
INSERT INTO "posts" VALUES('k76dpfun','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('k76dpfun','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('k76dpfun','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('8d83f04769f311f3','first','8e83268379e081b83e57772711488ca27879b708bf25b971529dd5a99ad4e585','{"number": 11, "receipt": "Your vote is for Dee.", "phase": "Day 2"}',1894007100.0);
CREATE TABLE remarks (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE seat_codes (
	game_id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	name TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, code), 
	FOREIGN KEY(game_id) REFERENCES games (id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
CREATE TABLE setups (
	game_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "setups" VALUES('gxwep3nh','name = "mountainous"
title = "Mountainous"
summary = "Goons and Townies, and no powers at all: only the talk can find the Mafia."

[sides.Town]
kind = "town"
reads = "Town"

[sides.Mafia]
kind = "mafia"
reads = "Antitown"

[roles."Vanilla Townie"]
side = "Town"
abilities = []
vest = 0
plain = "Vanilla"
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[roles."Vanilla Townie".choices]

[roles."Mafia Goon"]
side = "Mafia"
vest = 0
plain = "Vanilla"
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."Mafia Goon".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."Mafia Goon".choices]

[deal]
min_players = 3
max_players = 50
fill = "Vanilla Townie"
usual_players = 13
always = []
one_of = []
mafia_role = "Mafia Goon"
mafia_by_size = [
    { players = 3, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []
groups = []
notes = []

[options]
first = "day"
mafia = 1
change_votes = true
withdraw_votes = true
self_votes = true
nobody_votes = true
compulsory_votes = true
hammer = true
deadline = "majority"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "latest"
own_kills_above = 0
saves = "silent"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 4
strikes = 3
town_pot = "everyone"
modkilled_share = true
closed = false
peek = false
nightless = false
compulsory_kill = false
flips = "role"
hammer_from = 1
traitors_leave = true

[words]
eliminate = "eliminate"
eliminated = "eliminated"
elimination = "elimination"
nobody = "No Elimination"
killed = "killed"
');
INSERT INTO "setups" VALUES('78gveq82','name = "c9pp"
title = "C9++"
summary = "Thirteen players and a secret roll. The stronger the Town, the stronger the Mafia, and half of all games hide a Serial Killer."

[sides.Town]
kind = "town"
reads = "Town"

[sides.Mafia]
kind = "mafia"
reads = "Antitown"

[sides."Serial Killer"]
kind = "solo"
reads = "Antitown"

[roles."Vanilla Townie"]
side = "Town"
abilities = []
vest = 0
plain = "Vanilla"
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[roles."Vanilla Townie".choices]

[roles.Cop]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Cop.abilities]]
verb = "investigate"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Cop.choices]

[roles."1-Shot Cop"]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."1-Shot Cop".abilities]]
verb = "investigate"
effect = "investigate"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."1-Shot Cop".choices]

[roles.Doctor]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Doctor.abilities]]
verb = "protect"
effect = "protect"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Doctor.choices]

[roles."1-Shot Doctor"]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."1-Shot Doctor".abilities]]
verb = "protect"
effect = "protect"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."1-Shot Doctor".choices]

[roles.Vigilante]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Vigilante.abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Vigilante.choices]

[roles."1-Shot Vigilante"]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."1-Shot Vigilante".abilities]]
verb = "kill"
effect = "kill"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."1-Shot Vigilante".choices]

[roles.Roleblocker]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Roleblocker.abilities]]
verb = "block"
effect = "block"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Roleblocker.choices]

[roles."1-Shot Roleblocker"]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."1-Shot Roleblocker".abilities]]
verb = "block"
effect = "block"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."1-Shot Roleblocker".choices]

[roles."Innocent Child"]
side = "Town"
abilities = []
vest = 0
announced = true
grouped = false
passives = []
flavour = ""
note = ""

[roles."Innocent Child".choices]

[roles.Mason]
side = "Town"
abilities = []
vest = 0
announced = false
grouped = true
passives = []
flavour = ""
note = ""

[roles.Mason.choices]

[roles."Mafia Goon"]
side = "Mafia"
vest = 0
plain = "Vanilla"
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."Mafia Goon".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."Mafia Goon".choices]

[roles."Mafia Roleblocker"]
side = "Mafia"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."Mafia Roleblocker".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[[roles."Mafia Roleblocker".abilities]]
verb = "block"
effect = "block"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."Mafia Roleblocker".choices]

[roles."Mafia Godfather"]
side = "Mafia"
vest = 0
appears = "Town"
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."Mafia Godfather".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."Mafia Godfather".choices]

[roles."Serial Killer"]
side = "Serial Killer"
vest = 0
announced = false
grouped = false
default_choice = "bulletproof"
passives = []
flavour = ""
note = ""

[[roles."Serial Killer".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."Serial Killer".choices.immune]
vest = 0
appears = "Town"

[roles."Serial Killer".choices.bulletproof]
vest = 1

[deal]
min_players = 13
max_players = 13
fill = "Vanilla Townie"
always = []
one_of = []
mafia_by_size = []
numbers = 7
groups = []
notes = []

[[deal.letters]]
letter = "T"
up_to = 50
rows = [
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Goon",
        "Mafia Roleblocker",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Goon",
        "Mafia Roleblocker",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
        "Serial Killer",
    ],
]

[[deal.letters]]
letter = "C"
up_to = 65
rows = [
    [],
    [
        "1-Shot Cop",
    ],
    [
        "Cop",
    ],
    [
        "Cop",
        "1-Shot Cop",
    ],
    [
        "Cop",
        "Cop",
    ],
    [
        "Cop",
        "Cop",
        "1-Shot Cop",
    ],
    [
        "Cop",
        "Cop",
        "Cop",
    ],
]

[[deal.letters]]
letter = "D"
up_to = 75
rows = [
    [],
    [
        "Doctor",
    ],
    [
        "Doctor",
        "1-Shot Doctor",
    ],
    [
        "Doctor",
        "Doctor",
    ],
    [
        "Doctor",
        "Doctor",
        "1-Shot Doctor",
    ],
    [
        "Doctor",
        "Doctor",
        "Doctor",
    ],
]

[[deal.letters]]
letter = "V"
up_to = 85
rows = [
    [],
    [
        "1-Shot Vigilante",
    ],
    [
        "Vigilante",
    ],
    [
        "Vigilante",
        "1-Shot Vigilante",
    ],
    [
        "Vigilante",
        "Vigilante",
    ],
    [
        "Vigilante",
        "Vigilante",
        "1-Shot Vigilante",
    ],
]

[[deal.letters]]
letter = "M"
up_to = 95
rows = [
    [],
    [
        "Innocent Child",
    ],
    [
        "Mason",
        "Mason",
    ],
    [
        "Mason",
        "Mason",
        "Innocent Child",
    ],
    [
        "Mason",
        "Mason",
        "Mason",
    ],
    [
        "Mason",
        "Mason",
        [
            "Mason",
            "Mason",
        ],
    ],
]

[[deal.letters]]
letter = "B"
up_to = 100
rows = [
    [],
    [
        "Roleblocker",
    ],
    [
        "Roleblocker",
        "1-Shot Roleblocker",
    ],
    [
        "Roleblocker",
        "Roleblocker",
    ],
    [
        "Roleblocker",
        "Roleblocker",
        "1-Shot Roleblocker",
    ],
]

[options]
first = "day"
mafia = 0
change_votes = true
withdraw_votes = true
self_votes = true
nobody_votes = true
compulsory_votes = false
hammer = true
deadline = "majority"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "latest"
own_kills_above = 0
saves = "silent"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "majority"
stalemate = 6
strikes = 3
town_pot = "everyone"
modkilled_share = true
closed = false
peek = false
nightless = false
compulsory_kill = false
flips = "role"
hammer_from = 1
traitors_leave = true

[words]
eliminate = "eliminate"
eliminated = "eliminated"
elimination = "elimination"
nobody = "No Elimination"
killed = "killed"
');
INSERT INTO "setups" VALUES('x2dtsgv8','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Hacker.abilities]]
verb = "hack"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []
groups = []
notes = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false
closed = false
peek = false
nightless = false
compulsory_kill = false
flips = "role"
hammer_from = 1
traitors_leave = true

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('czh4ngfp','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Hacker.abilities]]
verb = "hack"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []
groups = []
notes = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false
closed = false
peek = false
nightless = false
compulsory_kill = false
flips = "role"
hammer_from = 1
traitors_leave = true

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('b92kvbef','name = "closed"
title = "Closed setup"
summary = ""

[sides.Town]
kind = "town"
reads = "Town"

[sides.Mafia]
kind = "mafia"
reads = "Antitown"

[roles."Vanilla Townie"]
side = "Town"
abilities = []
vest = 0
plain = "Vanilla"
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[roles."Vanilla Townie".choices]

[roles."1-Shot Bulletproof"]
side = "Town"
abilities = []
vest = 1
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[roles."1-Shot Bulletproof".choices]

[roles."1-Shot Paranoid Gun Owner"]
side = "Town"
abilities = []
vest = 0
announced = false
grouped = false
passives = [
    { kind = "paranoid", of = "", uses = 1, day = false },
]
flavour = ""
note = ""

[roles."1-Shot Paranoid Gun Owner".choices]

[roles."Backup Cop"]
side = "Town"
abilities = []
vest = 0
announced = false
grouped = false
passives = []
backs_up = "investigate"
flavour = ""
note = ""

[roles."Backup Cop".choices]

[roles."Backup Cop".becomes]
name = "Cop"
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."Backup Cop".becomes.abilities]]
verb = "investigate"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."Backup Cop".becomes.choices]

[roles.Cop]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Cop.abilities]]
verb = "investigate"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Cop.choices]

[roles."Doctor Enabler"]
side = "Town"
abilities = []
vest = 0
announced = false
grouped = false
passives = [
    { kind = "enabler", of = "protect", day = false },
]
flavour = ""
note = ""

[roles."Doctor Enabler".choices]

[roles.Doublevoter]
side = "Town"
abilities = []
vest = 0
announced = false
grouped = false
passives = [
    { kind = "doublevoter", of = "", day = false },
]
flavour = ""
note = ""

[roles.Doublevoter.choices]

[roles."Mafia Goon"]
side = "Mafia"
vest = 0
plain = "Vanilla"
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."Mafia Goon".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles."Mafia Goon".choices]

[roles.Neighborizer]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Neighborizer.abilities]]
verb = "recruit"
effect = "recruit"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Neighborizer.choices]

[deal]
min_players = 13
max_players = 13
fill = "Vanilla Townie"
always = [
    "1-Shot Bulletproof",
    "1-Shot Paranoid Gun Owner",
    "Backup Cop",
    "Cop",
    "Doctor Enabler",
    "Doublevoter",
    "Mafia Goon",
    "Mafia Goon",
    "Neighborizer",
    "Vanilla Townie",
    "Vanilla Townie",
    "Vanilla Townie",
    "Vanilla Townie",
]
one_of = []
mafia_by_size = []
numbers = 0
letters = []
groups = [
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
]
notes = []

[options]
first = "day"
mafia = 0
change_votes = true
withdraw_votes = true
self_votes = true
nobody_votes = true
compulsory_votes = false
hammer = true
deadline = "plurality"
tie = "lot"
one_action = true
loop_winner = ""
team_kill = "latest"
own_kills_above = 0
saves = "silent"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "majority"
stalemate = 6
strikes = 3
town_pot = "everyone"
modkilled_share = true
closed = true
peek = false
nightless = false
compulsory_kill = false
flips = "role"
hammer_from = 1
traitors_leave = true

[words]
eliminate = "eliminate"
eliminated = "eliminated"
elimination = "elimination"
nobody = "No Elimination"
killed = "killed"
');
INSERT INTO "setups" VALUES('rznx3n5p','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Hacker.abilities]]
verb = "hack"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []
groups = []
notes = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false
closed = false
peek = false
nightless = false
compulsory_kill = false
flips = "role"
hammer_from = 1
traitors_leave = true

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('qfjq7urn','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Hacker.abilities]]
verb = "hack"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []
groups = []
notes = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false
closed = false
peek = false
nightless = false
compulsory_kill = false
flips = "role"
hammer_from = 1
traitors_leave = true

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('ks2kqd6a','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Hacker.abilities]]
verb = "hack"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []
groups = []
notes = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false
closed = false
peek = false
nightless = false
compulsory_kill = false
flips = "role"
hammer_from = 1
traitors_leave = true

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('k76dpfun','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Hacker.abilities]]
verb = "hack"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
kit = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []
groups = []
notes = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false
closed = false
peek = false
nightless = false
compulsory_kill = false
flips = "role"
hammer_from = 1
traitors_leave = true

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
CREATE TABLE switches (
	name TEXT NOT NULL, 
	value BOOLEAN NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE thread_messages (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	mark TEXT NOT NULL, 
	text TEXT NOT NULL, 
	is_count BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	set_aside TEXT, 
	claimed_until DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE thread_remarks (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	phase TEXT, 
	author TEXT NOT NULL, 
	address TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	label TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "tokens" VALUES('47152d46d103f975c5a07f3ca9f240b67f562424729353459431469558c078f4','03706ba03927e348','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('940668d000034934deae99618e5a2cd54a79e8cbd9bd9f7d53da6f9ad3d79786','67fe60f0950dfed2','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('bf8e774d6f1e4ad4828530798e1db8f28b01473001db4b23275c161b21c1aa07','d817e26fd22667c7','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('bcd283882f05ed081fa66657dcbff8d041004dc7fac3157ad08943ce9503f285','bc0bbb0c34e474ac','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('aa37e0dad47e4d10f0c131ae05a5b21f7ec05777786a8ebe510a2a711c057b90','4e51baea9243d99e','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('d5a18a00c1b8b264cccfcc0d9919cd28ac57e1486541aba8dc72c08d81bf1de6','8f675dc3c166616e','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('057be1fe29ece72380750a273ad01bf9ea354f3d6971141419a982e496709a3b','9b86658d15f305a9','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('1c1197be8f603df02b358bf2019ed217ee3e66788be175ae35ade71cd8deaad0','8472e0336f86c180','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('884c41a1afd1556757cfa8332822c6e97b20e237a6525c2377222e68d8f2427b','65bac8ffec859132','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('17af5952f8210fc18a8bda6d73a74c1b0f9a27fd1c63ec067eba6de52511406b','2d49956847015711','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('a30cd6af109a1327a88e7bedaf1412c0de94dbd2e74fa0fa4c0423a8495669d6','3ffdb254a3edd8a2','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('17708122b80663291957a7117cbbf8b87ca79240314aa5e7c037099b3bbe1605','8d83f04769f311f3','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('cfd5ebb00186cb3b9d942fc23e40f0916548a84975c47a0f36bcfaa2900fca7e','e00f73d36c133335','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('61cd52282e769b8d45377ac67cbc0c519ec778147b641f390e7f20563add0425','da93966266e3a44d','api','',1894007100.0,1901783100.0);
CREATE INDEX outbox_by_due ON outbox (due_at);
CREATE INDEX games_by_cohost ON games (cohost_id);
CREATE INDEX games_by_due ON games (due_at);
CREATE INDEX games_by_host ON games (host_id, created_at);
CREATE INDEX games_in_lobby ON games (listed, status, created_at);
CREATE INDEX notices_by_account ON notices (account_id, seen, id);
CREATE INDEX receipts_by_age ON receipts (at);
CREATE INDEX tokens_by_account ON tokens (account_id);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);
CREATE INDEX members_by_account ON members (account_id);
CREATE INDEX posts_by_author ON posts (game_id, channel, author, number);
CREATE INDEX games_by_venue ON games (venue, status);
COMMIT;
