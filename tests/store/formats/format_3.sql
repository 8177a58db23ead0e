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
INSERT INTO "accounts" VALUES('6a522212a4765626','Olga','olga','$argon2id$v=19$m=19456,t=2,p=1$lcoutr3OZkyigSyBsTtLPw$ClfzGkoUhK7VuEhpLszR+DOQ7UgjSYTVcrrIcsMfS68',NULL,0,1,'cQt3oWul4l4D62otdlKYS7u0',0,1894006800.0);
INSERT INTO "accounts" VALUES('95c849724260b147','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$y36qzRTleFd6NT4OlKa7Ug$PRdko+kBZX7F7h77P8rfzF3VaM304OwGYoIbyZd5TrE',NULL,0,1,'BQO5rG9g_xjGqpeGBeWMxGGk',0,1894006800.0);
INSERT INTO "accounts" VALUES('324ff4d9f8f71099','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$8hq8lGr4c9xc+VdJWmn7TQ$0z60d+jIlp5xcOMnQ3itSsjtzfBAdpEF+ADuc0olsuE',NULL,0,1,'JMEBOjUKqlk51ZRQjLxPZjfg',0,1894006800.0);
INSERT INTO "accounts" VALUES('50d6cd1cd2a13504','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$yaSj7ARp1nqJBuRqK+IPzw$Wk/MOjo6erYMaaR8pVhVlYbfJ0L3V81L1GZRb8pJv8Y',NULL,0,1,'rs2aRZJ7e6r0Rw-faSjzrGK5',0,1894006800.0);
INSERT INTO "accounts" VALUES('96aede523540ce31','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$RxaXLxrIHVgt3BVlplvyMw$A7DaEF33Q97BT6PZXSFUxH7wZMSHLKLwsUi5jN0TllI',NULL,0,1,'lb0UwLiX1_071ZhZVErEdDBr',0,1894006800.0);
INSERT INTO "accounts" VALUES('5ef83c40ec30fe17','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$J5XOtGVptBBL/IF1VgAfcA$ErV61XigcK3tYJO/hiVEPDwF3qNizgzQ+wLjHcPdvgo',NULL,0,1,'tmHRhLQ-0wkrWo0VeGF5YHgH',0,1894006800.0);
INSERT INTO "accounts" VALUES('f3b34e2be5a500e5','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$VSrU0uTG4vSDX+V9ZJIYtA$4rOB5ScnKZEK0/nEi4lN99KWU28J10OZAW3E25vMsCo',NULL,0,1,'TF8fwMXQJJ3XKgHkBZRY_K60',0,1894006800.0);
INSERT INTO "accounts" VALUES('5ae1ddf7790ddff1','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$z30/kVFhgPWAQnVs2tirLQ$43uMbRjutU79iCRxD/1k/rRZbK7tfDeNL8QLTmISGwA',NULL,0,1,'D0-a7e9ahN5Aj9X90A7KBQ9z',0,1894007100.0);
INSERT INTO "accounts" VALUES('ad52578ba77d75a6','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$5CledVB+f4j6r2ORYFVXJA$kdJAjxf4k8i1MqvG+u3Hl2/Y5YB2MxDRfKLNuoZTNVo',NULL,0,1,'MKuM7P4kOUvXyiBRCDsoFfQz',0,1894007100.0);
INSERT INTO "accounts" VALUES('61e4ed6433d60eca','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$rVa+rBP3DyrodC4KmJEOog$bYqDoZIgcCLO3e0qqef1pbHI0cqNyU6igKTjXhvwCYI',NULL,0,1,'_6zo53WdC6rmqkj60_rQkV5n',0,1894007100.0);
INSERT INTO "accounts" VALUES('3aca3301b81d62a3','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$vQ+AeQQ8lCDffo1pVBeExQ$osAQQ+x8A0UyVSKEpn4NILCKpgM3+QhofeZWJc1u1Cc',NULL,0,1,'RlOnIHxejJbqPDihIx3DJVeW',0,1894007100.0);
INSERT INTO "accounts" VALUES('d368532a6e38492e','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$8nk8coY1M5oaYEXDHIjZNg$g8N56OHAmIscf2CfjV/f5GRdtIw152V20m7xeEJ616o',NULL,0,1,'EKpiYyqvb6i3u1ymiXo-t9Zk',0,1894007100.0);
INSERT INTO "accounts" VALUES('bc96a173895310af','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$XfktnyHHHyrEhLSP1dv1sw$kweTBE8HUg/Rw6KuM8R6GpMCDB8jADQWTDCY29JU+fw',NULL,0,1,'vDiuh-kG6RQ_J6fl4oGztN1P',0,1894007100.0);
INSERT INTO "accounts" VALUES('766ef92bdc381799','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$rbpSa9fAWEko7VeenBkbrw$huf8cMF8ukyqQeVKJpfBTsBsX+M/B44pK3OhZgsj1qM',NULL,0,1,'uF9J8Ujywbp9mKSsqSTBAvVd',0,1894007100.0);
INSERT INTO "accounts" VALUES('8187baaec0ff9dad','Max','max','$argon2id$v=19$m=19456,t=2,p=1$BZjBm/DLGBiMwrt8nSFV/A$ZDKExcLpNsrAbxFLyJzvhudHB069Jiqve3hxrA5vt8c',NULL,0,1,'rGDGL5hIlGt1T6lWK6VgSiQS',0,1894007100.0);
INSERT INTO "accounts" VALUES('34e7adcc8436e596','Guest 5161','guest 5161',NULL,NULL,0,1,'7rYQSWj3gjwg4IHKxMPK-P8r',0,1894007199.1);
INSERT INTO "accounts" VALUES('a1337dae1552a218','Guest 3215','guest 3215',NULL,NULL,0,1,'rbsnX42_5cwBXLSfmA5cZYhH',0,1894007200.1);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE bookmarks (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (game_id, account_id, channel), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "bookmarks" VALUES('6axd38hv','5ae1ddf7790ddff1','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('d4ytagvv',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie","Mafia Goon"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"145ad85dd23ca46e9bbd79b319801cee","notes":[]}');
INSERT INTO "events" VALUES('d4ytagvv',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('d4ytagvv',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('d4ytagvv',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('d4ytagvv',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('d4ytagvv',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('d4ytagvv',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('d4ytagvv',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('d4ytagvv',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('d4ytagvv',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('d4ytagvv',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('d4ytagvv',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('d4ytagvv',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('d4ytagvv',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('d4ytagvv',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('d4ytagvv',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('d4ytagvv',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('d4ytagvv',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('d4ytagvv',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('d4ytagvv',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('6axd38hv',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Mafia Goon","Serial Killer","Mafia Roleblocker","Vanilla Townie","Innocent Child","1-Shot Cop","Mafia Goon","Vanilla Townie","1-Shot Vigilante","Vanilla Townie","Vanilla Townie","Vanilla Townie","Doctor"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"18be061c4b2c55952f9735d94a67fce0","notes":[]}');
INSERT INTO "events" VALUES('6axd38hv',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('6axd38hv',2,3,'Chose','{"seat":1,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('6axd38hv',3,3,'Readied','{"seat":5,"ready":true}');
INSERT INTO "events" VALUES('6axd38hv',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('6axd38hv',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('6axd38hv',6,4,'Announced','{"seat":4,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('6axd38hv',7,5,'Voted','{"seat":5,"target":0,"by_host":false}');
INSERT INTO "events" VALUES('6axd38hv',8,6,'Unvoted','{"seat":5,"by_host":false}');
INSERT INTO "events" VALUES('6axd38hv',9,7,'Claimed','{"step":1,"seat":5,"role":"Vanilla Townie","target":null,"result":null,"card":null}');
INSERT INTO "events" VALUES('6axd38hv',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('6axd38hv',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('6axd38hv',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('6axd38hv',13,8,'Ordered','{"seat":12,"verb":"protect","team":[],"targets":[5],"detail":null}');
INSERT INTO "events" VALUES('6axd38hv',14,8,'Ordered','{"seat":0,"verb":"kill","team":[0,2,6],"targets":[3],"detail":null}');
INSERT INTO "events" VALUES('6axd38hv',15,8,'Withdrew','{"seat":0,"verb":"kill","team":[0,2,6],"replaced":false}');
INSERT INTO "events" VALUES('6axd38hv',16,8,'Passed','{"seat":0}');
INSERT INTO "events" VALUES('6axd38hv',17,8,'Ordered','{"seat":0,"verb":"kill","team":[0,2,6],"targets":[1],"detail":null}');
INSERT INTO "events" VALUES('6axd38hv',18,8,'Ordered','{"seat":1,"verb":"kill","team":[],"targets":[3],"detail":null}');
INSERT INTO "events" VALUES('6axd38hv',19,8,'Ordered','{"seat":5,"verb":"investigate","team":[],"targets":[0],"detail":null}');
INSERT INTO "events" VALUES('6axd38hv',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('6axd38hv',21,9,'VestBroke','{"seat":1}');
INSERT INTO "events" VALUES('6axd38hv',22,9,'Acted','{"step":2,"seat":0,"verb":"kill","targets":[1],"outcome":"vest","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('6axd38hv',23,9,'Acted','{"step":2,"seat":1,"verb":"kill","targets":[3],"outcome":"killed","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('6axd38hv',24,9,'Acted','{"step":2,"seat":5,"verb":"investigate","targets":[0],"outcome":"done","by":[],"spent":true,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('6axd38hv',25,9,'Acted','{"step":2,"seat":12,"verb":"protect","targets":[5],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('6axd38hv',26,9,'Died','{"step":2,"seat":3,"role":"Vanilla Townie","fate":"night","side":""}');
INSERT INTO "events" VALUES('6axd38hv',27,9,'Learned','{"seat":5,"step":2,"verb":"investigate","effect":"investigate","target":0,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('6axd38hv',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('6axd38hv',29,11,'Voted','{"seat":5,"target":0,"by_host":false}');
INSERT INTO "events" VALUES('6tdpbq7u',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Norton","Mod","Hacker","User","User"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"319f6a7394703a6720ca3a933887406c","notes":[]}');
INSERT INTO "events" VALUES('6tdpbq7u',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('6tdpbq7u',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('6tdpbq7u',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('6tdpbq7u',4,3,'Ordered','{"seat":2,"verb":"hack","team":[2],"targets":[1],"detail":null}');
INSERT INTO "events" VALUES('6tdpbq7u',5,3,'Ordered','{"seat":0,"verb":"save","team":[],"targets":[1],"detail":null}');
INSERT INTO "events" VALUES('6tdpbq7u',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('6tdpbq7u',7,4,'Acted','{"step":1,"seat":0,"verb":"save","targets":[1],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('6tdpbq7u',8,4,'Acted','{"step":1,"seat":2,"verb":"hack","targets":[1],"outcome":"protected","by":[0],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('6tdpbq7u',9,4,'Saved','{"step":1,"seat":1}');
INSERT INTO "events" VALUES('6tdpbq7u',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('6tdpbq7u',11,5,'Voted','{"seat":0,"target":2,"by_host":false}');
INSERT INTO "events" VALUES('6tdpbq7u',12,6,'Voted','{"seat":1,"target":2,"by_host":false}');
INSERT INTO "events" VALUES('6tdpbq7u',13,7,'Voted','{"seat":2,"target":1,"by_host":false}');
INSERT INTO "events" VALUES('6tdpbq7u',14,8,'Voted','{"seat":3,"target":2,"by_host":false}');
INSERT INTO "events" VALUES('6tdpbq7u',15,9,'Voted','{"seat":4,"target":2,"by_host":false}');
INSERT INTO "events" VALUES('6tdpbq7u',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('6tdpbq7u',17,10,'DayEnded','{"step":2,"votes":[[0,2],[1,2],[2,1],[3,2],[4,2]],"living":[0,1,2,3,4],"needed":3,"choice":2,"how":"host"}');
INSERT INTO "events" VALUES('6tdpbq7u',18,10,'Died','{"step":2,"seat":2,"role":"Hacker","fate":"vote","side":""}');
INSERT INTO "events" VALUES('6tdpbq7u',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[0,1,3,4],"sharers":[0,1,3,4],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('e3pspkph',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["User","Hacker","User","User","Hacker","User","User","Norton","User","User","User","Mod","User"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"5acda63222982c90388897e8557e1c1c","notes":[]}');
INSERT INTO "events" VALUES('e3pspkph',1,2,'KillsAllotted','{"side":"Hackers","own_kills":true}');
INSERT INTO "events" VALUES('e3pspkph',2,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('e3pspkph',3,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('e3pspkph',4,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('e3pspkph',5,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('e3pspkph',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('e3pspkph',7,5,'Voted','{"seat":12,"target":10,"by_host":false}');
INSERT INTO "events" VALUES('e3pspkph',8,6,'Lapsed','{"voters":[12],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9,10,11,12]}');
INSERT INTO "events" VALUES('e3pspkph',9,6,'Died','{"step":2,"seat":10,"role":"User","fate":"modkill","side":""}');
INSERT INTO "events" VALUES('v88dywmn',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Backup Cop","Cop","Neighborizer","1-Shot Paranoid Gun Owner","Doctor Enabler","1-Shot Bulletproof","Doublevoter","Mafia Goon","Mafia Goon","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":null,"notes":[]}');
INSERT INTO "events" VALUES('v88dywmn',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('v88dywmn',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('v88dywmn',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('v88dywmn',4,3,'DayPowers','{"held":[[6,"doublevoter"]]}');
INSERT INTO "events" VALUES('v88dywmn',5,4,'Voted','{"seat":1,"target":12,"by_host":false}');
INSERT INTO "events" VALUES('v88dywmn',6,5,'Voted','{"seat":3,"target":4,"by_host":false}');
INSERT INTO "events" VALUES('v88dywmn',7,6,'Drew','{"seat":null,"choice":12}');
INSERT INTO "events" VALUES('v88dywmn',8,6,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('v88dywmn',9,6,'DayEnded','{"step":1,"votes":[[1,12],[3,4]],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":12,"how":"host"}');
INSERT INTO "events" VALUES('v88dywmn',10,6,'Died','{"step":1,"seat":12,"role":"Vanilla Townie","fate":"vote","side":""}');
INSERT INTO "events" VALUES('v88dywmn',11,6,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('v88dywmn',12,6,'Ordered','{"seat":1,"verb":"investigate","team":[],"targets":[3],"detail":null}');
INSERT INTO "events" VALUES('v88dywmn',13,6,'Ordered','{"seat":2,"verb":"recruit","team":[],"targets":[6],"detail":null}');
INSERT INTO "events" VALUES('v88dywmn',14,6,'Ordered','{"seat":7,"verb":"kill","team":[7,8],"targets":[5],"detail":null}');
INSERT INTO "events" VALUES('v88dywmn',15,6,'Ruled','{"step":2,"act":"revives","seat":12,"text":"","role":null,"group":0}');
INSERT INTO "events" VALUES('v88dywmn',16,6,'Ruled','{"step":2,"act":"kills","seat":4,"text":"","role":null,"group":0}');
INSERT INTO "events" VALUES('v88dywmn',17,7,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('v88dywmn',18,7,'VestBroke','{"seat":5}');
INSERT INTO "events" VALUES('v88dywmn',19,7,'Acted','{"step":2,"seat":1,"verb":"investigate","targets":[3],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('v88dywmn',20,7,'Acted','{"step":2,"seat":2,"verb":"recruit","targets":[6],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('v88dywmn',21,7,'Acted','{"step":2,"seat":7,"verb":"kill","targets":[5],"outcome":"vest","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('v88dywmn',22,7,'Mishap','{"step":2,"seat":1,"cause":"paranoid","other":3,"outcome":"killed","by":[],"guard":null}');
INSERT INTO "events" VALUES('v88dywmn',23,7,'PassiveUsed','{"step":2,"seat":3,"kind":"paranoid"}');
INSERT INTO "events" VALUES('v88dywmn',24,7,'StatusSet','{"step":2,"seat":6,"name":"recruit","other":2}');
INSERT INTO "events" VALUES('v88dywmn',25,7,'Died','{"step":2,"seat":1,"role":"Cop","fate":"night","side":""}');
INSERT INTO "events" VALUES('v88dywmn',26,7,'Died','{"step":2,"seat":4,"role":"Doctor Enabler","fate":"night","side":""}');
INSERT INTO "events" VALUES('v88dywmn',27,7,'Revived','{"step":2,"seat":12}');
INSERT INTO "events" VALUES('v88dywmn',28,7,'RoleChanged','{"seat":0,"role":"Cop","spent":[],"card":{"name":"Cop","side":"Town","abilities":[{"verb":"investigate","effect":"investigate","uses":null,"self_uses":0,"team":false,"stops":"one","reveals":"side","when":null,"day":false,"compulsive":false,"weak":false,"loyalty":null,"loud":false,"self_targeting":false,"indecisive":false,"sanity":"sane","kit":false}],"vest":0,"appears":null,"plain":null,"announced":false,"grouped":false,"choices":{},"default_choice":null,"passives":[],"backs_up":null,"becomes":null,"like":null,"flavour":"","note":""},"vests_broken":0,"group":0,"note":""}');
INSERT INTO "events" VALUES('v88dywmn',29,7,'PowersLost','{"powers":["protect"]}');
INSERT INTO "events" VALUES('v88dywmn',30,7,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('v88dywmn',31,7,'DayPowers','{"held":[[6,"doublevoter"]]}');
INSERT INTO "events" VALUES('k68hq8pp',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Bus Driver","Cult Leader","Mafia Poisoner","Redirector","Cop","Jester","Lover","Lover","Survivor","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,1,1,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":null,"notes":[]}');
INSERT INTO "events" VALUES('k68hq8pp',1,2,'StatusSet','{"step":0,"seat":6,"name":"lover","other":7}');
INSERT INTO "events" VALUES('k68hq8pp',2,2,'StatusSet','{"step":0,"seat":7,"name":"lover","other":6}');
INSERT INTO "events" VALUES('k68hq8pp',3,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('k68hq8pp',4,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('k68hq8pp',5,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('k68hq8pp',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('k68hq8pp',7,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('k68hq8pp',8,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('k68hq8pp',9,4,'Ordered','{"seat":0,"verb":"swap","team":[],"targets":[2,12],"detail":null}');
INSERT INTO "events" VALUES('k68hq8pp',10,4,'Ordered','{"seat":4,"verb":"investigate","team":[],"targets":[12],"detail":null}');
INSERT INTO "events" VALUES('k68hq8pp',11,4,'Ordered','{"seat":1,"verb":"convert","team":[],"targets":[11],"detail":null}');
INSERT INTO "events" VALUES('k68hq8pp',12,4,'Ordered','{"seat":2,"verb":"poison","team":[],"targets":[10],"detail":null}');
INSERT INTO "events" VALUES('k68hq8pp',13,5,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('k68hq8pp',14,5,'Acted','{"step":2,"seat":0,"verb":"swap","targets":[2,12],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('k68hq8pp',15,5,'Acted','{"step":2,"seat":1,"verb":"convert","targets":[11],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('k68hq8pp',16,5,'Acted','{"step":2,"seat":2,"verb":"poison","targets":[10],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('k68hq8pp',17,5,'Acted','{"step":2,"seat":4,"verb":"investigate","targets":[12],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[2]}');
INSERT INTO "events" VALUES('k68hq8pp',18,5,'StatusSet','{"step":2,"seat":10,"name":"poison","other":2}');
INSERT INTO "events" VALUES('k68hq8pp',19,5,'StatusSet','{"step":2,"seat":11,"name":"convert","other":1}');
INSERT INTO "events" VALUES('k68hq8pp',20,5,'Learned','{"seat":4,"step":2,"verb":"investigate","effect":"investigate","target":12,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('k68hq8pp',21,5,'RoleChanged','{"seat":11,"role":"Cultist","spent":[],"card":{"name":"Cultist","side":"Cult","abilities":[],"vest":0,"appears":null,"plain":"Vanilla","announced":false,"grouped":false,"choices":{},"default_choice":null,"passives":[],"backs_up":null,"becomes":null,"like":null,"flavour":"","note":""},"vests_broken":0,"group":0,"note":""}');
INSERT INTO "events" VALUES('k68hq8pp',22,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('k68hq8pp',23,6,'PhaseClosed','{"step":3,"how":"host"}');
INSERT INTO "events" VALUES('k68hq8pp',24,6,'DayEnded','{"step":3,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('k68hq8pp',25,6,'PhaseBegan','{"step":4}');
INSERT INTO "events" VALUES('k68hq8pp',26,6,'Ordered','{"seat":3,"verb":"redirect","team":[],"targets":[4,1],"detail":null}');
INSERT INTO "events" VALUES('c4s7az9d',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Hacker","Mod","Norton","User","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"70285ae50a189ab83636488b372d4f82","notes":[]}');
INSERT INTO "events" VALUES('c4s7az9d',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('wq5rkaf4',0,2,'Dealt','{"names":["Ann","Bob","Cy","Curlew","Owl","Moorhen","Tanager","Chickadee","Kookaburra"],"roles":["Hacker","User","User","User","Hacker","User","User","Mod","Norton"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"3ffbfdb1e72cd265772db6e0ec682f86","notes":[]}');
INSERT INTO "events" VALUES('wq5rkaf4',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('wq5rkaf4',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('wq5rkaf4',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('rxjrnde9',0,2,'Dealt','{"names":["Ann","Bob","Magpie","Avocet","Quail","Jackdaw","Woodpecker"],"roles":["Vanilla Townie","Mafia Goon","Vanilla Townie","Mafia Goon","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"7b17309bb83d09a0e415e5772785a3e1","notes":[]}');
INSERT INTO "events" VALUES('rxjrnde9',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('rxjrnde9',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('rxjrnde9',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('x5s7664h',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","User","Norton","Hacker","Mod"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"d3f995c2ae9016ba3230e4d303406af5","notes":[]}');
INSERT INTO "events" VALUES('x5s7664h',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('x5s7664h',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('x5s7664h',3,4,'HostActed','{"act":"pause","text":""}');
INSERT INTO "events" VALUES('kbgrgwyw',0,1,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo"],"roles":["1-Shot Cop","Mafia Goon","Mafia Roleblocker","Doctor","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":null,"notes":[]}');
INSERT INTO "events" VALUES('kbgrgwyw',1,1,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('kbgrgwyw',2,1,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('kbgrgwyw',3,1,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('kbgrgwyw',4,1,'DeathRecalled','{"seat":9,"fate":"vote"}');
INSERT INTO "events" VALUES('kbgrgwyw',5,1,'Lapsed','{"voters":[],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9]}');
INSERT INTO "events" VALUES('kbgrgwyw',6,1,'Died','{"step":1,"seat":9,"role":"Vanilla Townie","fate":"vote","side":""}');
INSERT INTO "events" VALUES('kbgrgwyw',7,1,'PhaseClosed','{"step":1,"how":"skipped"}');
INSERT INTO "events" VALUES('kbgrgwyw',8,1,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('kbgrgwyw',9,1,'UseRecalled','{"seat":0,"kind":"action","name":"investigate"}');
INSERT INTO "events" VALUES('kbgrgwyw',10,1,'PhaseClosed','{"step":2,"how":"skipped"}');
INSERT INTO "events" VALUES('kbgrgwyw',11,1,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('kbgrgwyw',12,2,'Voted','{"seat":0,"target":6,"by_host":false}');
INSERT INTO "events" VALUES('kbgrgwyw',13,3,'Voted','{"seat":1,"target":6,"by_host":false}');
INSERT INTO "events" VALUES('kbgrgwyw',14,4,'Voted','{"seat":2,"target":6,"by_host":false}');
INSERT INTO "events" VALUES('kbgrgwyw',15,5,'Voted','{"seat":3,"target":6,"by_host":false}');
INSERT INTO "events" VALUES('kbgrgwyw',16,6,'Voted','{"seat":4,"target":6,"by_host":false}');
INSERT INTO "events" VALUES('kbgrgwyw',17,7,'PhaseClosed','{"step":3,"how":"hammer"}');
INSERT INTO "events" VALUES('kbgrgwyw',18,7,'DayEnded','{"step":3,"votes":[[0,6],[1,6],[2,6],[3,6],[4,6]],"living":[0,1,2,3,4,5,6,7,8],"needed":5,"choice":6,"how":"hammer"}');
INSERT INTO "events" VALUES('kbgrgwyw',19,7,'Died','{"step":3,"seat":6,"role":"Vanilla Townie","fate":"vote","side":""}');
INSERT INTO "events" VALUES('kbgrgwyw',20,7,'PhaseBegan','{"step":4}');
INSERT INTO "events" VALUES('kbgrgwyw',21,8,'PutRight','{"act":"brings back","seat":6}');
INSERT INTO "events" VALUES('kbgrgwyw',22,8,'Revived','{"step":4,"seat":6}');
INSERT INTO "events" VALUES('mhqdse9j',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Marco","Marcy"],"roles":["Vanilla Townie","Mafia Goon","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"8fae57a4f07bed7e3450d95fcf85c225","notes":[]}');
INSERT INTO "events" VALUES('mhqdse9j',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('mhqdse9j',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('mhqdse9j',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('mhqdse9j',4,4,'Voted','{"seat":0,"target":1,"by_host":false}');
INSERT INTO "events" VALUES('72pd5pxw',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay"],"roles":["Bus Driver","Mafia Goon","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":null,"notes":[]}');
INSERT INTO "events" VALUES('72pd5pxw',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('72pd5pxw',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('72pd5pxw',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('72pd5pxw',4,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('72pd5pxw',5,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5],"needed":4,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('72pd5pxw',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('72pd5pxw',7,4,'Ordered','{"seat":0,"verb":"swap","team":[],"targets":[2,3],"detail":null}');
INSERT INTO "events" VALUES('72pd5pxw',8,4,'Ordered','{"seat":1,"verb":"kill","team":[1],"targets":[2],"detail":null}');
INSERT INTO "events" VALUES('mhqdse9j',5,6,'HostActed','{"act":"extend","text":"by 1 minute, to Tuesday 8 January, 07:20 UTC"}');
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
	queued JSON NOT NULL, edition INTEGER DEFAULT '0' NOT NULL, insiders JSON DEFAULT '[]' NOT NULL, in_review BOOLEAN DEFAULT 0 NOT NULL, starts_at DOUBLE, vacant INTEGER DEFAULT '0' NOT NULL, removed JSON DEFAULT '[]' NOT NULL, modkillers JSON DEFAULT '[]' NOT NULL, venue TEXT, thread TEXT, thread_state TEXT, aliases INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(cohost_id) REFERENCES accounts (id), 
	FOREIGN KEY(host_id) REFERENCES accounts (id), 
	FOREIGN KEY(numbers_by) REFERENCES accounts (id)
);
INSERT INTO "games" VALUES('d4ytagvv',10,'Near a draw','Mountainous',0,NULL,'145ad85dd23ca46e9bbd79b319801cee','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,100,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('6axd38hv',37,'By day','C9++',1300,13,'18be061c4b2c55952f9735d94a67fce0','95c849724260b147','Hope',NULL,NULL,'95c849724260b147',NULL,0,1,172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[12, "protect", [5], [], ""]]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('6tdpbq7u',17,'Over','CB Mafia',500,NULL,'319f6a7394703a6720ca3a933887406c','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,NULL,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('e3pspkph',19,'After a modkill','CB Mafia',0,NULL,'5acda63222982c90388897e8557e1c1c','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,NULL,1894007100.0,'running',13,'Day 1',NULL,1894007100.0,1894032000.0,1894027020.0,NULL,NULL,1894027020.0,'{"thread": 6}','[]','[]',0,'[]',0,NULL,0,'[]','["95c849724260b147"]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('v88dywmn',25,'A game','Closed setup',0,13,'aac88499d2b3882b66bc7c0157be4f6d','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 7}','[]','[]',0,'["Hope"]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('k68hq8pp',24,'A game','Closed setup',0,13,'af5d407419b67ea85918ea40e04befd4','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,172800,1894007100.0,'running',13,'Night 2',NULL,1894007100.0,1894093500.0,1894076220.0,NULL,NULL,1894076220.0,'{"thread": 6}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('vyb8bm6h',3,'Sign-ups','CB Mafia',0,NULL,'23b34da16825e0d39cd091630885689c','95c849724260b147','Hope',NULL,NULL,NULL,'MFoYObBc2Ok_wsdD',0,0,NULL,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('c4s7az9d',7,'Pregame','CB Mafia',0,NULL,'70285ae50a189ab83636488b372d4f82','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,NULL,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('wq5rkaf4',6,'At night, with bots','CB Mafia',0,NULL,'3ffbfdb1e72cd265772db6e0ec682f86','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,NULL,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('rxjrnde9',6,'By day, with bots','C9',0,7,'7b17309bb83d09a0e415e5772785a3e1','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,172800,1894007100.0,'running',7,'Day 1',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1.89400710176855492598e+09,'{"thread": 4}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('x5s7664h',10,'Paused','CB Mafia',0,NULL,'d3f995c2ae9016ba3230e4d303406af5','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,NULL,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('kbgrgwyw',34,'Taken over','C9++',0,13,'8d8726c37964e0762405ecc1df5262da','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,80000,1894007100.0,'running',10,'Night 2',NULL,1894007107.1,1894047107.1,1894039107.1,NULL,NULL,1894039107.1,'{"thread": 8}','[]','[]',0,'["Hope"]',0,NULL,0,'[]','["95c849724260b147"]','ours','http://127.0.0.1:34723/forum/viewtopic.php?t=8','{"secret":"4b1eba94c9baffb068b999c2af100da7","style":{"markup":"bbcode","length":60000,"footer":"[size=85]{}[/size]","tables":true,"least":1},"kind":"phpbb","pasted":false,"account":"Daystart","groups":false,"stale":0.0,"trouble":{},"cursor":{"pages":["http://127.0.0.1:34723/forum/viewtopic.php?p=104"],"edge":128,"unchecked":false,"opening":null,"software":"phpBB","newest":128,"marks":{"00462e91c1fb733f5f4a":107,"0041d7001455e2374d7e":107,"004782ae1983943ce355":107,"0054242b878b5ee1bdd5":125,"00578a834cd7d12e0c3f":128},"reads":0,"read_at":1894007149.1},"readings":5,"newest":[128,"http://127.0.0.1:34723/forum/viewtopic.php?p=128#p128"],"taken_up_to":103,"phase":{"at":1894007107.1,"after":122,"awaited":[],"opened_by":125},"watch_from":[104,"http://127.0.0.1:34723/forum/viewtopic.php?p=104#p104"],"reread":[6,1894007107.1],"restore":null,"undone":[0,0],"move":null,"game_thread":null,"old_locks":{},"user_ids":{"4":"Ann","5":"Bob","6":"Cy","7":"Dee","8":"Eve"},"nicknames":{},"confirmed":[],"asked_out":[],"outsiders":[],"count":{"last":{},"questions":[],"waiting":[],"last_post":0,"hammer":null},"addresses":{},"vote_posts":{},"not_counted":[],"count_at":1894007101.1,"count_changed":false,"count_asked":false,"closed_by_host":false,"messages":5,"marks":{"00578a834cd7d12e0c3f":128,"0054242b878b5ee1bdd5":125,"004782ae1983943ce355":107,"0041d7001455e2374d7e":107,"00462e91c1fb733f5f4a":107},"status":{"mark":"0041d7001455e2374d7e","digest":"a5c4c4332e697057","refused":false},"days":{"Day 2":"http://127.0.0.1:34723/forum/viewtopic.php?p=104#p104"},"remarks":1,"lock":{},"told_of_lock":false,"private":{"written":8,"taken":0,"awaited":[],"briefed":{},"cards":{},"offers":{},"stopped":[],"user_names":{},"checked":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo"],"obstacles":{},"unreachable":{},"conversations":{},"joined":[],"groups":[],"no_groups":false}}',0);
INSERT INTO "games" VALUES('mhqdse9j',40,'By site','Mountainous',0,NULL,'8fae57a4f07bed7e3450d95fcf85c225','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,80000,1894007148.1,'running',7,'Day 1',NULL,1894007182.1,1894087242.1,1894071252.1,NULL,NULL,1894071252.1,'{"thread": 6}','[]','[]',0,'[]',0,NULL,0,'[]','[]','ours','http://127.0.0.1:34723/forum/viewtopic.php?t=9','{"secret":"ab5d61bf4d48f9d251ce8732aa869e34","style":{"markup":"bbcode","length":60000,"footer":"[size=85]{}[/size]","tables":true,"least":1},"kind":"phpbb","pasted":false,"account":"Daystart","groups":false,"stale":0.0,"trouble":{},"cursor":{"pages":["http://127.0.0.1:34723/forum/viewtopic.php?t=9"],"unchecked":false,"edge":155,"opening":131,"software":"phpBB","newest":155,"marks":{"000a4ac722f0527d533d":134,"000ec2d9d77da0b85242":134,"0013c5f979820cdf7722":137,"0023d99a4a142c483b3b":140,"002305f34eb193790e1b":155},"reads":0,"read_at":1894007214.1},"readings":8,"newest":[155,"http://127.0.0.1:34723/forum/viewtopic.php?p=155#p155"],"taken_up_to":0,"phase":{"at":1894007182.1,"after":137,"awaited":[],"opened_by":140},"watch_from":[137,"http://127.0.0.1:34723/forum/viewtopic.php?p=137#p137"],"reread":[0,0.0],"restore":null,"undone":[0,0],"move":null,"game_thread":null,"old_locks":{},"user_ids":{"4":"Ann","5":"Bob","6":"Cy","7":"Dee","8":"Eve"},"nicknames":{},"confirmed":["Ann"],"asked_out":[],"outsiders":["Zed"],"count":{"last":{"0":[146,0,1]},"questions":[{"post":149,"voter":3,"author":"Dee","text":"Marc","choices":[5,6],"reason":"","holds_back":false,"could_carry":[],"lasting":false,"lapsed":false,"for_host":false,"presumed":false,"void_at":1894017201.1}],"waiting":[],"last_post":149,"hammer":null},"addresses":{"149":"http://127.0.0.1:34723/forum/viewtopic.php?p=149#p149"},"vote_posts":{"0":[1,"http://127.0.0.1:34723/forum/viewtopic.php?p=146#p146"]},"not_counted":[],"count_at":1894007148.1,"count_changed":true,"count_asked":false,"closed_by_host":false,"messages":6,"marks":{"002cd7c11ffaa128f8d6":0,"002305f34eb193790e1b":155,"0023d99a4a142c483b3b":140,"0013c5f979820cdf7722":137,"000ec2d9d77da0b85242":134,"000a4ac722f0527d533d":134},"status":{"mark":"000ec2d9d77da0b85242","digest":"2aff863c5f699f21","refused":false},"days":{"Day 1":"http://127.0.0.1:34723/forum/viewtopic.php?p=140#p140"},"remarks":1,"lock":null,"told_of_lock":false,"private":{"written":14,"taken":0,"awaited":[],"briefed":{},"cards":{},"offers":{},"stopped":[],"user_names":{},"checked":["Ann","Bob","Cy","Dee","Eve","Marco","Marcy"],"obstacles":{},"unreachable":{},"conversations":{},"joined":[],"groups":[],"no_groups":false}}',0);
INSERT INTO "games" VALUES('72pd5pxw',50,'By messages','Closed setup',0,6,'a95f138ceb23fc3bc97800d8500fef91','95c849724260b147','Hope',NULL,NULL,NULL,NULL,0,1,8000,1894007213.1,'running',6,'Night 1',NULL,1894007281.1,1894011281.1,1894010481.1,NULL,NULL,1894010481.1,'{"thread": 4}','[]','[]',0,'[]',0,NULL,0,'[]','[]','ours','http://127.0.0.1:34723/forum/viewtopic.php?t=10','{"secret":"c16eb89d3d2b052c1a37250956f1486f","style":{"markup":"bbcode","length":60000,"footer":"[size=85]{}[/size]","tables":true,"least":1},"kind":"phpbb","pasted":false,"account":"Daystart","groups":false,"stale":0.0,"trouble":{},"cursor":{"pages":["http://127.0.0.1:34723/forum/viewtopic.php?t=10"],"unchecked":false,"edge":170,"opening":158,"software":"phpBB","newest":170,"marks":{"00071c8a0855f6f62195":161,"0003bd6ca0423b8f7d88":161,"001619aa831d35696cca":164,"002c336f73bf1c040e5a":167,"0031d752421b0483b487":170},"reads":0,"read_at":1894007286.1},"readings":9,"newest":[170,"http://127.0.0.1:34723/forum/viewtopic.php?p=170#p170"],"taken_up_to":0,"phase":{"at":1894007268.1,"after":167,"awaited":[],"opened_by":170},"watch_from":[164,"http://127.0.0.1:34723/forum/viewtopic.php?p=164#p164"],"reread":[34,1894007268.1],"restore":null,"undone":[0,0],"move":null,"game_thread":null,"old_locks":{},"user_ids":{"4":"Ann","5":"Bob","6":"Cy","7":"Dee","8":"Eve","10":"Fay"},"nicknames":{},"confirmed":["Ann","Bob"],"asked_out":[],"outsiders":[],"count":{"last":{},"questions":[],"waiting":[],"last_post":0,"hammer":null},"addresses":{},"vote_posts":{},"not_counted":[],"count_at":1894007213.1,"count_changed":false,"count_asked":false,"closed_by_host":false,"messages":5,"marks":{"0031d752421b0483b487":170,"002c336f73bf1c040e5a":167,"001619aa831d35696cca":164,"0003bd6ca0423b8f7d88":161,"00071c8a0855f6f62195":161},"status":{"mark":"0003bd6ca0423b8f7d88","digest":"c2f8038c61a2a3ea","refused":false},"days":{"Day 1":"http://127.0.0.1:34723/forum/viewtopic.php?p=167#p167"},"remarks":0,"lock":{},"told_of_lock":false,"private":{"written":20,"taken":5,"awaited":[],"briefed":{"Dee":2,"Bob":2,"Cy":2,"Ann":2,"Fay":2,"Eve":2},"cards":{"Dee":"cf02c5a4351fc6d4","Bob":"3a8057cafcd442f9","Cy":"cf02c5a4351fc6d4","Ann":"757b68be81a85009","Fay":"cf02c5a4351fc6d4","Eve":"cf02c5a4351fc6d4"},"offers":{},"stopped":[],"user_names":{},"checked":["Ann","Bob","Cy","Dee","Eve","Fay"],"obstacles":{},"unreachable":{},"conversations":{},"joined":[],"groups":[],"no_groups":false}}',0);
CREATE TABLE mailboxes (
	venue TEXT NOT NULL, 
	account TEXT NOT NULL, 
	cursor JSON NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (venue)
);
INSERT INTO "mailboxes" VALUES('ours','phpbb http://127.0.0.1:34723/forum/ Daystart','{"after": 0, "taken": [], "read_at": 1894007292.1}',10);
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
INSERT INTO "members" VALUES('d4ytagvv',1,'324ff4d9f8f71099','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('d4ytagvv',2,'50d6cd1cd2a13504','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('d4ytagvv',3,'96aede523540ce31','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('d4ytagvv',4,'5ef83c40ec30fe17','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('d4ytagvv',5,'f3b34e2be5a500e5','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',1,'324ff4d9f8f71099','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',2,'50d6cd1cd2a13504','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',3,'96aede523540ce31','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',4,'5ef83c40ec30fe17','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',5,'f3b34e2be5a500e5','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',6,'5ae1ddf7790ddff1','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',7,'ad52578ba77d75a6','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',8,'61e4ed6433d60eca','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',9,'3aca3301b81d62a3','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',10,'d368532a6e38492e','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',11,'bc96a173895310af','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',12,'766ef92bdc381799','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6axd38hv',13,'8187baaec0ff9dad','Max','player',12,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6tdpbq7u',1,'324ff4d9f8f71099','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6tdpbq7u',2,'50d6cd1cd2a13504','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6tdpbq7u',3,'96aede523540ce31','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6tdpbq7u',4,'5ef83c40ec30fe17','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6tdpbq7u',5,'f3b34e2be5a500e5','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',1,'324ff4d9f8f71099','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',2,'50d6cd1cd2a13504','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',3,'96aede523540ce31','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',4,'5ef83c40ec30fe17','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',5,'f3b34e2be5a500e5','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',6,'5ae1ddf7790ddff1','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',7,'ad52578ba77d75a6','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',8,'61e4ed6433d60eca','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',9,'3aca3301b81d62a3','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',10,'d368532a6e38492e','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',11,'bc96a173895310af','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',12,'766ef92bdc381799','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('e3pspkph',13,'8187baaec0ff9dad','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',1,'324ff4d9f8f71099','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',2,'50d6cd1cd2a13504','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',3,'96aede523540ce31','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',4,'5ef83c40ec30fe17','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',5,'f3b34e2be5a500e5','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',6,'5ae1ddf7790ddff1','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',7,'ad52578ba77d75a6','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',8,'61e4ed6433d60eca','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',9,'3aca3301b81d62a3','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',10,'d368532a6e38492e','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',11,'bc96a173895310af','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',12,'766ef92bdc381799','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('v88dywmn',13,'8187baaec0ff9dad','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',1,'324ff4d9f8f71099','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',2,'50d6cd1cd2a13504','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',3,'96aede523540ce31','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',4,'5ef83c40ec30fe17','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',5,'f3b34e2be5a500e5','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',6,'5ae1ddf7790ddff1','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',7,'ad52578ba77d75a6','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',8,'61e4ed6433d60eca','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',9,'3aca3301b81d62a3','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',10,'d368532a6e38492e','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',11,'bc96a173895310af','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',12,'766ef92bdc381799','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('k68hq8pp',13,'8187baaec0ff9dad','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vyb8bm6h',1,'324ff4d9f8f71099','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vyb8bm6h',2,'50d6cd1cd2a13504','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('c4s7az9d',1,'324ff4d9f8f71099','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('c4s7az9d',2,'50d6cd1cd2a13504','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('c4s7az9d',3,'96aede523540ce31','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('c4s7az9d',4,'5ef83c40ec30fe17','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('c4s7az9d',5,'f3b34e2be5a500e5','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wq5rkaf4',1,'324ff4d9f8f71099','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wq5rkaf4',2,'50d6cd1cd2a13504','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wq5rkaf4',3,'96aede523540ce31','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wq5rkaf4',4,NULL,'Curlew','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wq5rkaf4',5,NULL,'Owl','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wq5rkaf4',6,NULL,'Moorhen','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wq5rkaf4',7,NULL,'Tanager','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wq5rkaf4',8,NULL,'Chickadee','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wq5rkaf4',9,NULL,'Kookaburra','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rxjrnde9',1,'324ff4d9f8f71099','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rxjrnde9',2,'50d6cd1cd2a13504','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rxjrnde9',3,NULL,'Magpie','player',2,NULL,0,NULL,1.89400767781218194955e+09,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rxjrnde9',4,NULL,'Avocet','player',3,NULL,0,NULL,1.8940073899529416561e+09,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rxjrnde9',5,NULL,'Quail','player',4,NULL,0,NULL,1.89400710176855492598e+09,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rxjrnde9',6,NULL,'Jackdaw','player',5,NULL,0,NULL,1.89400733061964511878e+09,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rxjrnde9',7,NULL,'Woodpecker','player',6,NULL,0,NULL,1.8940075368209795952e+09,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('x5s7664h',1,'324ff4d9f8f71099','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('x5s7664h',2,'50d6cd1cd2a13504','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('x5s7664h',3,'96aede523540ce31','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('x5s7664h',4,'5ef83c40ec30fe17','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('x5s7664h',5,'f3b34e2be5a500e5','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('x5s7664h',6,'8187baaec0ff9dad','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('kbgrgwyw',1,NULL,'Ann','player',0,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('kbgrgwyw',2,NULL,'Bob','player',1,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('kbgrgwyw',3,NULL,'Cy','player',2,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('kbgrgwyw',4,NULL,'Dee','player',3,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('kbgrgwyw',5,NULL,'Eve','player',4,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('kbgrgwyw',6,NULL,'Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('kbgrgwyw',7,NULL,'Gus','player',6,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('kbgrgwyw',8,NULL,'Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('kbgrgwyw',9,NULL,'Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('kbgrgwyw',10,NULL,'Jo','player',9,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('mhqdse9j',1,'34e7adcc8436e596','Ann','player',0,1894180001.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('mhqdse9j',2,NULL,'Bob','player',1,1894179982.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('mhqdse9j',3,NULL,'Cy','player',2,1894179982.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('mhqdse9j',4,NULL,'Dee','player',3,1894180001.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('mhqdse9j',5,NULL,'Eve','player',4,1894179982.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('mhqdse9j',6,NULL,'Marco','player',5,1894179982.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('mhqdse9j',7,NULL,'Marcy','player',6,1894179982.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('72pd5pxw',1,NULL,'Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('72pd5pxw',2,NULL,'Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('72pd5pxw',3,NULL,'Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('72pd5pxw',4,NULL,'Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('72pd5pxw',5,NULL,'Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('72pd5pxw',6,NULL,'Fay','player',5,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
CREATE TABLE messages_in (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	author TEXT NOT NULL, 
	words TEXT, 
	at DOUBLE NOT NULL, 
	at_latest DOUBLE NOT NULL, 
	conversation TEXT, 
	games JSON NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "messages_in" VALUES('72pd5pxw',8,'8','Eve','pass',1894007287.1,1894007292.1,NULL,'[]');
CREATE TABLE messages_out (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	player TEXT, 
	chat INTEGER, 
	conversation TEXT, 
	subject TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	text TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	claimed_until DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "messages_out" VALUES('72pd5pxw',20,'answer','Bob',NULL,NULL,'By messages: Night 1','000fad15c4fb57d190f0','[b]Night 1:[/b] You will kill Cy tonight.

[size=85]Daystart ref 000fad15c4fb57d190f0[/size]',1894007287.1,0.0);
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('6axd38hv','5ae1ddf7790ddff1','Watch the quiet ones.');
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
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000016c1c2f19','6a522212a4765626','phase','A game','Day 1 begins.','/',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000298ac152d','324ff4d9f8f71099','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/d4ytagvv',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000030293beb0','50d6cd1cd2a13504','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/d4ytagvv',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000004c7131a4c','96aede523540ce31','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/d4ytagvv',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000005abcc9eea','5ef83c40ec30fe17','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/d4ytagvv',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000665d46c8d','f3b34e2be5a500e5','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/d4ytagvv',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000753a7573e','95c849724260b147','phase','Near a draw','Pregame has begun.','/games/d4ytagvv',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000087d10186a','324ff4d9f8f71099','phase','Near a draw','Day 1 has begun.','/games/d4ytagvv',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000092455b7f8','50d6cd1cd2a13504','phase','Near a draw','Day 1 has begun.','/games/d4ytagvv',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000a0e350bea','96aede523540ce31','phase','Near a draw','Day 1 has begun.','/games/d4ytagvv',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000beab62c4e','5ef83c40ec30fe17','phase','Near a draw','Day 1 has begun.','/games/d4ytagvv',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000c1bdfd486','f3b34e2be5a500e5','phase','Near a draw','Day 1 has begun.','/games/d4ytagvv',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000d394d8c26','95c849724260b147','phase','Near a draw','Day 1 has begun.','/games/d4ytagvv',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000eafa1b8a6','324ff4d9f8f71099','strike','Near a draw','You have a strike for not confirming your role.','/games/d4ytagvv',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000f51390e9e','50d6cd1cd2a13504','strike','Near a draw','You have a strike for not confirming your role.','/games/d4ytagvv',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000010abeec8e1','96aede523540ce31','strike','Near a draw','You have a strike for not confirming your role.','/games/d4ytagvv',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000011d3d548fb','5ef83c40ec30fe17','strike','Near a draw','You have a strike for not confirming your role.','/games/d4ytagvv',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000012e7a41ef2','f3b34e2be5a500e5','strike','Near a draw','You have a strike for not confirming your role.','/games/d4ytagvv',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000013fdf2d74a','324ff4d9f8f71099','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/d4ytagvv',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000014c3543562','50d6cd1cd2a13504','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/d4ytagvv',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000015ed7d74d0','96aede523540ce31','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/d4ytagvv',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000016ab16590e','5ef83c40ec30fe17','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/d4ytagvv',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000017576ccfcf','f3b34e2be5a500e5','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/d4ytagvv',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000180e9cbad8','95c849724260b147','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/d4ytagvv',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001942086144','324ff4d9f8f71099','strike','Near a draw','You have a strike for not voting.','/games/d4ytagvv',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001a1c911652','50d6cd1cd2a13504','strike','Near a draw','You have a strike for not voting.','/games/d4ytagvv',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001b288b600a','96aede523540ce31','strike','Near a draw','You have a strike for not voting.','/games/d4ytagvv',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001caf98015f','5ef83c40ec30fe17','strike','Near a draw','You have a strike for not voting.','/games/d4ytagvv',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001dd50e4e1d','f3b34e2be5a500e5','strike','Near a draw','You have a strike for not voting.','/games/d4ytagvv',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001e4d27313d','324ff4d9f8f71099','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/d4ytagvv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001f4015e2fe','50d6cd1cd2a13504','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/d4ytagvv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002023dac1b0','96aede523540ce31','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/d4ytagvv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000217f8d8eba','5ef83c40ec30fe17','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/d4ytagvv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000227b0612cf','f3b34e2be5a500e5','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/d4ytagvv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000237a826df3','95c849724260b147','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/d4ytagvv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000024d2597145','324ff4d9f8f71099','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000025ec39c8bb','50d6cd1cd2a13504','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000026b82ee7f4','96aede523540ce31','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000027a1345bf0','5ef83c40ec30fe17','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002842c125d2','f3b34e2be5a500e5','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000294b5a075c','5ae1ddf7790ddff1','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002a7cd07925','ad52578ba77d75a6','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002b8e8dfa03','61e4ed6433d60eca','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002c8827fb0b','3aca3301b81d62a3','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002d6854b2ce','d368532a6e38492e','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002e3c75e7f7','bc96a173895310af','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002f7d16d993','766ef92bdc381799','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000030567be299','8187baaec0ff9dad','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000317cf7fbdf','95c849724260b147','phase','By day','Pregame has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000324e6f2cbe','324ff4d9f8f71099','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000033232de9e2','50d6cd1cd2a13504','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003470d59e0f','96aede523540ce31','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000035866cc1a8','5ef83c40ec30fe17','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000036f7bd0897','f3b34e2be5a500e5','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000374d629647','5ae1ddf7790ddff1','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000038a38647f0','ad52578ba77d75a6','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000039b9e03a51','61e4ed6433d60eca','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003aeda8abad','3aca3301b81d62a3','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003b6d26bacc','d368532a6e38492e','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003cc12e2ea1','bc96a173895310af','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003dfc67b94e','766ef92bdc381799','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003e6df343f8','8187baaec0ff9dad','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003fad15eb29','95c849724260b147','phase','By day','Day 1 has begun; Eve is confirmed as an Innocent Child.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000040b34bbd8e','324ff4d9f8f71099','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000041dff73763','50d6cd1cd2a13504','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004273754ced','96aede523540ce31','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000434634cf6b','5ef83c40ec30fe17','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004450ffbb98','f3b34e2be5a500e5','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004510e4ad0f','5ae1ddf7790ddff1','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000046156d826f','ad52578ba77d75a6','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000471dd7863f','61e4ed6433d60eca','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000482d7d8885','3aca3301b81d62a3','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000049152c0a9e','d368532a6e38492e','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004a36aa7672','bc96a173895310af','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ba75010d3','766ef92bdc381799','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004cc7e1d74d','8187baaec0ff9dad','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004dfb69b98b','95c849724260b147','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004e1b170729','324ff4d9f8f71099','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004f6ccee724','50d6cd1cd2a13504','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000507d741ca4','96aede523540ce31','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000051d37beb5a','5ef83c40ec30fe17','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005259a0df4e','f3b34e2be5a500e5','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000053e9ca88f7','5ae1ddf7790ddff1','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000054edaa092c','ad52578ba77d75a6','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000559013b29e','61e4ed6433d60eca','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000056b0225fa1','3aca3301b81d62a3','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005787767540','d368532a6e38492e','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000585ff1ecf2','bc96a173895310af','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000059fa65dd08','766ef92bdc381799','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005a56493522','8187baaec0ff9dad','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005b6a6a3778','95c849724260b147','phase','By day','Dee (Vanilla Townie) was killed; Day 2 has begun.','/games/6axd38hv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005c132f5448','324ff4d9f8f71099','mention','By day','Fay mentioned you.','/games/6axd38hv/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005d5b960bea','324ff4d9f8f71099','role','Over','Your role is ready. Read it, and confirm that you have.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005e01786081','50d6cd1cd2a13504','role','Over','Your role is ready. Read it, and confirm that you have.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005f72a439cf','96aede523540ce31','role','Over','Your role is ready. Read it, and confirm that you have.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000060642543aa','5ef83c40ec30fe17','role','Over','Your role is ready. Read it, and confirm that you have.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006169b2ac07','f3b34e2be5a500e5','role','Over','Your role is ready. Read it, and confirm that you have.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000062ee2a816b','95c849724260b147','phase','Over','Pregame has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000063a4657caa','324ff4d9f8f71099','phase','Over','Night 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000642418ce00','50d6cd1cd2a13504','phase','Over','Night 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006561dd28ee','96aede523540ce31','phase','Over','Night 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000066e7fe5382','5ef83c40ec30fe17','phase','Over','Night 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000675283dba4','f3b34e2be5a500e5','phase','Over','Night 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006802999800','95c849724260b147','phase','Over','Night 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006979f22c4a','324ff4d9f8f71099','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006ae23bce98','50d6cd1cd2a13504','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006b8d45f6fd','96aede523540ce31','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006ccbe4a17c','5ef83c40ec30fe17','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006db650c5e0','f3b34e2be5a500e5','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006e5f760bf6','95c849724260b147','phase','Over','Nobody was fried; Bob was saved; Day 1 has begun.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006fa6ad09be','324ff4d9f8f71099','phase','Over','Cy (Hacker) was banned; the Users win.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000070d151d713','50d6cd1cd2a13504','phase','Over','Cy (Hacker) was banned; the Users win.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007159083df2','96aede523540ce31','phase','Over','Cy (Hacker) was banned; the Users win.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000072f2574159','5ef83c40ec30fe17','phase','Over','Cy (Hacker) was banned; the Users win.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000073ec3580ae','f3b34e2be5a500e5','phase','Over','Cy (Hacker) was banned; the Users win.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000074e43d81ea','95c849724260b147','phase','Over','Cy (Hacker) was banned; the Users win.','/games/6tdpbq7u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000075d2486b44','324ff4d9f8f71099','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000764d55a509','50d6cd1cd2a13504','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000077f7a835e4','96aede523540ce31','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007845379988','5ef83c40ec30fe17','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000079420acf0d','f3b34e2be5a500e5','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007ab6f87acd','5ae1ddf7790ddff1','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007b8bfd9776','ad52578ba77d75a6','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007c9d9961b4','61e4ed6433d60eca','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007d5ce84942','3aca3301b81d62a3','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007e569941e8','d368532a6e38492e','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007f08182978','bc96a173895310af','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000080dfea529b','766ef92bdc381799','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000081213e0c40','8187baaec0ff9dad','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000082336e36c6','95c849724260b147','phase','After a modkill','Pregame has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008317d482ad','324ff4d9f8f71099','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000842349f39b','50d6cd1cd2a13504','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008515d339a2','96aede523540ce31','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000086b227d7c7','5ef83c40ec30fe17','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008711a19f48','f3b34e2be5a500e5','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000885ca7d80e','5ae1ddf7790ddff1','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000089d0ff4217','ad52578ba77d75a6','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008a7560b279','61e4ed6433d60eca','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008bef6c649d','3aca3301b81d62a3','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008c264af66e','d368532a6e38492e','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008dfe82fc36','bc96a173895310af','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008e1e6ac840','766ef92bdc381799','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008f5e32a726','8187baaec0ff9dad','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000900ba3151f','95c849724260b147','phase','After a modkill','Night 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000091fc7ad547','324ff4d9f8f71099','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000092ad3b7887','50d6cd1cd2a13504','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000093a9b63bb8','96aede523540ce31','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009484c3d557','5ef83c40ec30fe17','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000954ec65c65','f3b34e2be5a500e5','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000096fac7f68b','5ae1ddf7790ddff1','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000971feeb1dc','ad52578ba77d75a6','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000982a4727ac','61e4ed6433d60eca','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009918a639fc','3aca3301b81d62a3','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009aa82bf2b8','d368532a6e38492e','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009bf708966a','bc96a173895310af','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009c95b25dea','766ef92bdc381799','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009d0a224dec','8187baaec0ff9dad','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009e0ae0a256','95c849724260b147','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009f58b91d68','324ff4d9f8f71099','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a05c2f4e7c','50d6cd1cd2a13504','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a191780d60','96aede523540ce31','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a26d18a779','5ef83c40ec30fe17','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a305acbfba','f3b34e2be5a500e5','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a46f6258f4','5ae1ddf7790ddff1','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a5a52f01ba','ad52578ba77d75a6','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a61ba53bad','61e4ed6433d60eca','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a7add758ae','3aca3301b81d62a3','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a86e7a1657','d368532a6e38492e','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a936cc25d9','bc96a173895310af','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aa5be31649','766ef92bdc381799','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ab687e7fb3','8187baaec0ff9dad','host','After a modkill','Kit (User) was modkilled.','/games/e3pspkph',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aca14324ad','324ff4d9f8f71099','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ad347d8a2b','50d6cd1cd2a13504','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ae1c7bca38','96aede523540ce31','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000af7d528216','5ef83c40ec30fe17','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b04575e674','f3b34e2be5a500e5','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b1f72f2626','5ae1ddf7790ddff1','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b28e25c1dd','ad52578ba77d75a6','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b386d3653c','61e4ed6433d60eca','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b4d42f7cc7','3aca3301b81d62a3','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b5abd53694','d368532a6e38492e','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b632522e0f','bc96a173895310af','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b7986fc747','766ef92bdc381799','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b88e283683','8187baaec0ff9dad','role','A game','Your role is ready. Read it, and confirm that you have.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b9749939f1','95c849724260b147','phase','A game','Pregame has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bae237ebb3','324ff4d9f8f71099','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bbf8474db9','50d6cd1cd2a13504','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bc2b53b37b','96aede523540ce31','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bd3c6cf599','5ef83c40ec30fe17','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000be87919950','f3b34e2be5a500e5','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bfbfe7ce06','5ae1ddf7790ddff1','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c098f77213','ad52578ba77d75a6','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c184892550','61e4ed6433d60eca','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c276d8a091','3aca3301b81d62a3','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c36e618cd8','d368532a6e38492e','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c4906c4609','bc96a173895310af','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c57db62331','766ef92bdc381799','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c6436523e1','8187baaec0ff9dad','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c7d0a218b0','95c849724260b147','phase','A game','Day 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c8814a1e07','324ff4d9f8f71099','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c96f458d0f','50d6cd1cd2a13504','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ca6df7f81c','96aede523540ce31','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cb5f1f7c4f','5ef83c40ec30fe17','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cc8f21cf5c','f3b34e2be5a500e5','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cd447a9b25','5ae1ddf7790ddff1','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cec46cb50e','ad52578ba77d75a6','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cfba9e8705','61e4ed6433d60eca','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d06f17978a','3aca3301b81d62a3','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d1c7db631c','d368532a6e38492e','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d2e20c2d34','bc96a173895310af','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d357b990b0','766ef92bdc381799','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d4056dad87','8187baaec0ff9dad','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d5346c3bb4','95c849724260b147','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d6b94db82b','324ff4d9f8f71099','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d77f5d046c','50d6cd1cd2a13504','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d85754ef2b','96aede523540ce31','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d995a49fe8','5ef83c40ec30fe17','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000daa3645703','f3b34e2be5a500e5','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000dba9b9aef9','5ae1ddf7790ddff1','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000dc794f4787','ad52578ba77d75a6','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ddb02b9170','61e4ed6433d60eca','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000dece327a43','3aca3301b81d62a3','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000df82cde6b4','d368532a6e38492e','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e0262f9bf8','bc96a173895310af','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e1c0113e35','766ef92bdc381799','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e289755cd4','8187baaec0ff9dad','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e37c652ec3','95c849724260b147','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e4fa3af91d','324ff4d9f8f71099','role','A game','Your card has changed. You are a Cop. You are on the side of the Town. - Investigate. Each night you may investigate another player. You learn whether they read as Town or Antitown. If it fails for any reason, you get No Result. You win when every threat is gone, and one of the Town still lives.','/games/v88dywmn',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e50a51d4b4','324ff4d9f8f71099','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e615db6750','50d6cd1cd2a13504','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e7be95372b','96aede523540ce31','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e884635dc6','5ef83c40ec30fe17','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e9898861d4','f3b34e2be5a500e5','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ea43445225','5ae1ddf7790ddff1','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000eb023aad1d','ad52578ba77d75a6','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ecaeb0280e','61e4ed6433d60eca','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ed65dd622c','3aca3301b81d62a3','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ee30de2f94','d368532a6e38492e','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000efa9f86a8c','bc96a173895310af','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f080608218','766ef92bdc381799','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f1fffeeb99','8187baaec0ff9dad','role','A game','Your role is ready. Read it, and confirm that you have.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f277199225','95c849724260b147','phase','A game','Pregame has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f33afa6b53','324ff4d9f8f71099','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f4e7ed1069','50d6cd1cd2a13504','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f5d0a79865','96aede523540ce31','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f6379943c6','5ef83c40ec30fe17','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f72eddd6a4','f3b34e2be5a500e5','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f89953e53e','5ae1ddf7790ddff1','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f96f7a997f','ad52578ba77d75a6','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fa5be7da0b','61e4ed6433d60eca','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fbc28e0db4','3aca3301b81d62a3','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fc2b1b6c1c','d368532a6e38492e','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fd09a21ca7','bc96a173895310af','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fe616216b8','766ef92bdc381799','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ff95538b09','8187baaec0ff9dad','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001000b1bf7f5','95c849724260b147','phase','A game','Day 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000101cc36838c','324ff4d9f8f71099','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001027a57f676','50d6cd1cd2a13504','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000103de6911bb','96aede523540ce31','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010416ed6b77','5ef83c40ec30fe17','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000105dc067a26','f3b34e2be5a500e5','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000106a7fe896a','5ae1ddf7790ddff1','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010734f9d62d','ad52578ba77d75a6','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000108f2b6a383','61e4ed6433d60eca','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010981723ae7','3aca3301b81d62a3','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010a33a5f0f6','d368532a6e38492e','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010b4ec79395','bc96a173895310af','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010c4db06048','766ef92bdc381799','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010d5b950f2e','8187baaec0ff9dad','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010ef8208a24','95c849724260b147','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010f5f528768','324ff4d9f8f71099','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000110265b1aa6','50d6cd1cd2a13504','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000111c1408c8e','96aede523540ce31','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011226f299b9','5ef83c40ec30fe17','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000113d76ef3af','f3b34e2be5a500e5','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001145b7cb735','5ae1ddf7790ddff1','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000115c35ec031','ad52578ba77d75a6','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001165767cd47','61e4ed6433d60eca','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000117eeeecfef','3aca3301b81d62a3','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000118ae26ddb9','d368532a6e38492e','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001191e1233ed','bc96a173895310af','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011ac8c49c78','766ef92bdc381799','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011b08a707e2','8187baaec0ff9dad','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011c36f03471','95c849724260b147','phase','A game','Nobody was killed; Day 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011de23a4d5d','766ef92bdc381799','role','A game','Your card has changed. You are a Cultist. You are on the side of the Cult. - You have no night action. By day you talk and vote, as everyone does. - Partner: Bob. You may talk together in private at night. You win when the Cult are more than half of the living, or when nothing can stop that.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011e263b35d5','324ff4d9f8f71099','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011ffc71984b','50d6cd1cd2a13504','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012031af9424','96aede523540ce31','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000121717926f2','5ef83c40ec30fe17','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001223cb071a3','f3b34e2be5a500e5','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000123dbcf4fc2','5ae1ddf7790ddff1','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012463a382b9','ad52578ba77d75a6','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000125e8b3a90f','61e4ed6433d60eca','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001263cc04540','3aca3301b81d62a3','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000127482cb3fa','d368532a6e38492e','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000128cabc45e2','bc96a173895310af','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001291c14cda1','766ef92bdc381799','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012af2b0893a','8187baaec0ff9dad','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012bf83f0a92','95c849724260b147','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/k68hq8pp',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012c25d63246','324ff4d9f8f71099','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/c4s7az9d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012d7da88c5f','50d6cd1cd2a13504','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/c4s7az9d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012e3ed0df76','96aede523540ce31','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/c4s7az9d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012f4c4982dd','5ef83c40ec30fe17','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/c4s7az9d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000130637af73b','f3b34e2be5a500e5','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/c4s7az9d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001312efc208f','95c849724260b147','phase','Pregame','Pregame has begun.','/games/c4s7az9d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000132e8f2f2d6','324ff4d9f8f71099','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/wq5rkaf4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000133a3b3c78f','50d6cd1cd2a13504','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/wq5rkaf4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000134f353360c','96aede523540ce31','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/wq5rkaf4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000135bca0795c','95c849724260b147','phase','At night, with bots','Pregame has begun.','/games/wq5rkaf4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000136ca6b40b0','324ff4d9f8f71099','phase','At night, with bots','Night 1 has begun.','/games/wq5rkaf4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000137ed529420','50d6cd1cd2a13504','phase','At night, with bots','Night 1 has begun.','/games/wq5rkaf4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000138f2edaba3','96aede523540ce31','phase','At night, with bots','Night 1 has begun.','/games/wq5rkaf4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001395374638c','95c849724260b147','phase','At night, with bots','Night 1 has begun.','/games/wq5rkaf4',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013afcc64964','324ff4d9f8f71099','role','By day, with bots','Your role is ready. Read it, and confirm that you have.','/games/rxjrnde9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013b0233d20b','50d6cd1cd2a13504','role','By day, with bots','Your role is ready. Read it, and confirm that you have.','/games/rxjrnde9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013cb865257d','95c849724260b147','phase','By day, with bots','Pregame has begun.','/games/rxjrnde9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013d8911e6ff','324ff4d9f8f71099','phase','By day, with bots','Day 1 has begun.','/games/rxjrnde9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013ec02dfcd2','50d6cd1cd2a13504','phase','By day, with bots','Day 1 has begun.','/games/rxjrnde9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013f88379257','95c849724260b147','phase','By day, with bots','Day 1 has begun.','/games/rxjrnde9',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000140580a8e48','324ff4d9f8f71099','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001418d31af46','50d6cd1cd2a13504','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000014259502342','96aede523540ce31','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000014320635ac8','5ef83c40ec30fe17','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000014424d8f0a2','f3b34e2be5a500e5','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000145c0887f78','95c849724260b147','phase','Paused','Pregame has begun.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000146af03f1dc','50d6cd1cd2a13504','seat','Paused','Your seat has gone to Max.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000147cbd297aa','8187baaec0ff9dad','role','Paused','You take over from Bob. Your role is ready.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000148b35cf598','324ff4d9f8f71099','host','Paused','The host paused the game.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000149aad87300','8187baaec0ff9dad','host','Paused','The host paused the game.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000014a3bd2db23','96aede523540ce31','host','Paused','The host paused the game.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000014b2ab9085b','5ef83c40ec30fe17','host','Paused','The host paused the game.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000014c855ae4c9','f3b34e2be5a500e5','host','Paused','The host paused the game.','/games/x5s7664h',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6dd4c2bf0000000000014d4b71c462','95c849724260b147','phase','Taken over','Gus (Vanilla Townie) was eliminated; Night 2 has begun.','/games/kbgrgwyw',1894007107.1,0);
INSERT INTO "notices" VALUES('1a48dd7a67695b0000000000014e6fb7d458','95c849724260b147','phase','By site','Pregame has begun.','/games/mhqdse9j',1894007161.1,0);
INSERT INTO "notices" VALUES('1a48dd7f4b1bed0000000000014ff00dbcfe','95c849724260b147','phase','By site','Day 1 has begun.','/games/mhqdse9j',1894007182.1,0);
INSERT INTO "notices" VALUES('1a48dd83b798eb000000000001501df84cc1','95c849724260b147','host','By site','Zed has voted, and has no seat. The vote does not count. If that is a player''s new name, add it as a reserve and replace them with it.','/games/mhqdse9j/thread',1894007201.1,0);
INSERT INTO "notices" VALUES('1a48dd83b798eb000000000001517afd48e6','95c849724260b147','host','By site','A vote by Dee is in doubt: "Marc" could mean Marco or Marcy.','/games/mhqdse9j/thread',1894007201.1,0);
INSERT INTO "notices" VALUES('1a48dd8a7821cd00000000000152621c9e62','95c849724260b147','phase','By messages','Pregame has begun.','/games/72pd5pxw',1894007230.1,0);
INSERT INTO "notices" VALUES('1a48dd8f5bd45f00000000000153107766bf','95c849724260b147','phase','By messages','Day 1 has begun.','/games/72pd5pxw',1894007251.1,0);
INSERT INTO "notices" VALUES('1a48dd93511bc900000000000154e32bb8e1','95c849724260b147','phase','By messages','Nobody was eliminated; Night 1 has begun.','/games/72pd5pxw',1894007268.1,0);
INSERT INTO "notices" VALUES('1a48dd98e79eb900000000000155fd2709ac','34e7adcc8436e596','host','By site','The host extended the deadline by 1 minute, to Tuesday 8 January, 07:20 UTC.','/games/mhqdse9j',1894007292.1,0);
CREATE TABLE operator_links (
	hash TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "operator_links" VALUES('bb5abdd264b10691abb403a5d90b3a374f2db3fce393489ce3b9b1716f49de04',1894093200.0);
CREATE TABLE operators (
	account_id TEXT NOT NULL, 
	PRIMARY KEY (account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "operators" VALUES('6a522212a4765626');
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
INSERT INTO "outbox" VALUES('1a48dd26542ca000000000000000d28ff5ec','push','723f047642a2c98c63318d7542dc7d484f20174781407ca49c0be5112a275df4','A game','Day 1 begins.','/',NULL,0,1894006800.0);
CREATE TABLE plans (
	game_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "plans" VALUES('d4ytagvv','{"setup":"mountainous","title":"Near a draw","setup_file":null,"roles":null,"options":{"mafia":1,"stalemate":4,"compulsory_votes":true},"pot":0,"size":null,"private":false,"day_seconds":100,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('6axd38hv','{"setup":"c9pp","title":"By day","setup_file":null,"roles":null,"options":{},"pot":1300,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('6tdpbq7u','{"setup":"cb","title":"Over","setup_file":null,"roles":null,"options":{},"pot":500,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('e3pspkph','{"setup":"cb","title":"After a modkill","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('v88dywmn','{"setup":"","title":"A game","setup_file":null,"roles":"Backup Cop\nCop\nNeighborizer\n1-Shot Paranoid Gun Owner\nDoctor Enabler\n1-Shot Bulletproof\nDouble Voter\nMafia Goon\nMafia Goon\nVanilla Townie\nVanilla Townie\nVanilla Townie\nVanilla Townie","options":{"tie":"lot","deadline":"plurality"},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":true,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('k68hq8pp','{"setup":"","title":"A game","setup_file":null,"roles":"Bus Driver\nCult Leader\nMafia Poisoner\nRedirector\nCop\nJester\nLover\nLover\nSurvivor\nVanilla Townie\nVanilla Townie\nVanilla Townie\nVanilla Townie","options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('vyb8bm6h','{"setup":"cb","title":"Sign-ups","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":true,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('c4s7az9d','{"setup":"cb","title":"Pregame","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('wq5rkaf4','{"setup":"cb","title":"At night, with bots","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('rxjrnde9','{"setup":"c9","title":"By day, with bots","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('x5s7664h','{"setup":"cb","title":"Paused","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('kbgrgwyw','{"setup":"c9pp","title":"Taken over","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":80000,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":"ours","thread":"http://127.0.0.1:34723/forum/viewtopic.php?t=8","signup_thread":null,"thread_a_day":false,"players":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo"],"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":true,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('mhqdse9j','{"setup":"mountainous","title":"By site","setup_file":null,"roles":null,"options":{"mafia":1},"pot":0,"size":null,"private":false,"day_seconds":80000,"night_seconds":4000,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":"ours","thread":"http://127.0.0.1:34723/forum/viewtopic.php?t=9","signup_thread":null,"thread_a_day":false,"players":["Ann","Bob","Cy","Dee","Eve","Marco","Marcy"],"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('72pd5pxw','{"setup":"","title":"By messages","setup_file":null,"roles":"Bus Driver\nMafia Goon\nVanilla Townie\nVanilla Townie\nVanilla Townie\nVanilla Townie","options":{},"pot":0,"size":null,"private":false,"day_seconds":8000,"night_seconds":4000,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":"ours","thread":"http://127.0.0.1:34723/forum/viewtopic.php?t=10","signup_thread":null,"thread_a_day":false,"players":["Ann","Bob","Cy","Dee","Eve","Fay"],"secrets":"messages","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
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
INSERT INTO "posts" VALUES('d4ytagvv','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 16cdd6de365d86172cbeb08a654e3e0e300ade2506641b9e11504b76a531cc83.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 16cdd6de365d86172cbeb08a654e3e0e300ade2506641b9e11504b76a531cc83.</p>');
INSERT INTO "posts" VALUES('d4ytagvv','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('d4ytagvv','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('d4ytagvv','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('d4ytagvv','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('6axd38hv','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash 47c78492a2edfc7dce9c58567baede9874d7e6915a1e23227bc06d85139b5e78.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 47c78492a2edfc7dce9c58567baede9874d7e6915a1e23227bc06d85139b5e78.</p>');
INSERT INTO "posts" VALUES('6axd38hv','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('6axd38hv','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('6axd38hv','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Eve is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Eve is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('6axd38hv','thread',5,'Fay','move','Day 1',1894007100.0,'[b]Vote: Ann[/b]','<p><span class="vote">Vote: Ann</span></p>');
INSERT INTO "posts" VALUES('6axd38hv','thread',6,'Fay','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('6axd38hv','thread',7,'Fay','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('6axd38hv','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('6axd38hv','mafia',1,'Ann','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('6axd38hv','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Dee was killed. They were a Vanilla Townie.

Day 2 begins
============

With 12 alive, it takes 7 votes to eliminate.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p><strong>Dee</strong> was killed. They were a Vanilla Townie.</p>
<h3>Day 2 begins</h3>
<p>With 12 alive, it takes 7 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('6axd38hv','graveyard',1,'Dee','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('6axd38hv','thread',10,'Ann','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('6axd38hv','thread',11,'Fay','post','Day 2',1894007100.0,'I don''t trust @Ann.

**Vote: Ann**','<p>I don''t trust <span class="mention">@Ann</span>.</p>
<p><strong class="vote">Vote: Ann</strong></p>');
INSERT INTO "posts" VALUES('6axd38hv','thread',12,'Daystart','news','Day 2',1894007100.0,'Max is away until 09 January, 09:05 UTC.','<p>Max is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('6tdpbq7u','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash f67cfaf3bea4cbb2d90db3e1097aa89c75a6aff85e7d421d557d50c26debf8bb.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash f67cfaf3bea4cbb2d90db3e1097aa89c75a6aff85e7d421d557d50c26debf8bb.</p>');
INSERT INTO "posts" VALUES('6tdpbq7u','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('6tdpbq7u','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('6tdpbq7u','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('6tdpbq7u','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('6tdpbq7u','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('6tdpbq7u','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('6tdpbq7u','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('6tdpbq7u','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('6tdpbq7u','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('e3pspkph','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 4f864878d9b6692bb3b3287c41f4322d66a0e4166d27cb319cbf41bacbd5948a.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 4f864878d9b6692bb3b3287c41f4322d66a0e4166d27cb319cbf41bacbd5948a.</p>');
INSERT INTO "posts" VALUES('e3pspkph','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('e3pspkph','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('e3pspkph','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('e3pspkph','thread',5,'Max','move','Day 1',1894007100.0,'[b]Vote: Kit[/b]','<p><span class="vote">Vote: Kit</span></p>');
INSERT INTO "posts" VALUES('e3pspkph','thread',6,'Daystart','news','Day 1',1894007100.0,'Kit was modkilled. They were a User.','<p><strong>Kit</strong> was modkilled. They were a User.</p>');
INSERT INTO "posts" VALUES('v88dywmn','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for Closed setup, hosted by Hope.

The deal will follow from a secret seed with the hash d5a598c8456c9ae3c40854729159f0fc61849896967da39bd6d161fa4237a1ed.','<p>Sign-ups are open for Closed setup, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash d5a598c8456c9ae3c40854729159f0fc61849896967da39bd6d161fa4237a1ed.</p>');
INSERT INTO "posts" VALUES('v88dywmn','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('v88dywmn','thread',3,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate at once. When the day ends the most votes decide, and a tie is drawn by lot.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate at once. When the day ends the most votes decide, and a tie is drawn by lot.</p>');
INSERT INTO "posts" VALUES('v88dywmn','thread',4,'Bob','move','Day 1',1894007100.0,'[b]Vote: Max[/b]','<p><span class="vote">Vote: Max</span></p>');
INSERT INTO "posts" VALUES('v88dywmn','thread',5,'Dee','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('v88dywmn','thread',6,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('v88dywmn','thread',7,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('k68hq8pp','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for Closed setup, hosted by Hope.

The deal will follow from a secret seed with the hash a65796ffda2c3b3871f3940f175618d2e9763f9ee23c407117a8d3bc6566c8a7.','<p>Sign-ups are open for Closed setup, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash a65796ffda2c3b3871f3940f175618d2e9763f9ee23c407117a8d3bc6566c8a7.</p>');
INSERT INTO "posts" VALUES('k68hq8pp','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('k68hq8pp','thread',3,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('k68hq8pp','thread',4,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('k68hq8pp','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was killed in the night.

Day 2 begins
============

With 13 alive, it takes 7 votes to eliminate.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was killed in the night.</p>
<h3>Day 2 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('k68hq8pp','thread',6,'Daystart','phase','Night 2',1894007100.0,'Day 2 is over
=============

The host closed Day 2.

Not voting (13): Ann, Bob, Cy, Dee, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max

There were no votes, so nobody is eliminated.

Night 2 begins
==============

13 are alive. Those with a night action may now give their orders.','<h3>Day 2 is over</h3>
<p>The host closed Day 2.</p>
<p>Not voting (13): Ann, Bob, Cy, Dee, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max</p>
<p>There were no votes, so nobody is eliminated.</p>
<h3>Night 2 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('vyb8bm6h','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash e98d87fb8d4760ecc4884a96ae9007b1003db35c39007a625de8387c20a0dbda.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash e98d87fb8d4760ecc4884a96ae9007b1003db35c39007a625de8387c20a0dbda.</p>');
INSERT INTO "posts" VALUES('c4s7az9d','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 919b87bd8162fa46e1e75e02a6c58131c11f00428eb66378db6ece5528434a70.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 919b87bd8162fa46e1e75e02a6c58131c11f00428eb66378db6ece5528434a70.</p>');
INSERT INTO "posts" VALUES('c4s7az9d','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('wq5rkaf4','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 6dd9806368924fc59e91d01e8c28635397af3b021a6f7c98bc1eeb3e4702fad9.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 6dd9806368924fc59e91d01e8c28635397af3b021a6f7c98bc1eeb3e4702fad9.</p>');
INSERT INTO "posts" VALUES('wq5rkaf4','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('wq5rkaf4','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('rxjrnde9','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9, hosted by Hope.

The deal will follow from a secret seed with the hash ea22a51a3d08e7a78a0269589c05f332df4edad69131956e0a634fd00257cc09.','<p>Sign-ups are open for C9, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash ea22a51a3d08e7a78a0269589c05f332df4edad69131956e0a634fd00257cc09.</p>');
INSERT INTO "posts" VALUES('rxjrnde9','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('rxjrnde9','thread',3,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 7 alive, it takes 4 votes to eliminate.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 7 alive, it takes 4 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('rxjrnde9','thread',4,'Ann','post','Day 1',1894007100.0,'I''m the Cop.','<p>I''m the Cop.</p>');
INSERT INTO "posts" VALUES('x5s7664h','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 80d90276cd6a5165109b9f4bdb80290c3a9a629fd0ef862d98f6a3313ddd2512.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 80d90276cd6a5165109b9f4bdb80290c3a9a629fd0ef862d98f6a3313ddd2512.</p>');
INSERT INTO "posts" VALUES('x5s7664h','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('x5s7664h','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('x5s7664h','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
INSERT INTO "posts" VALUES('kbgrgwyw','thread',1,'Daystart','phase',NULL,1894007100.0,'Hope has brought this game to Daystart in Day 2.','<p>Hope has brought this game to Daystart in Day 2.</p>');
INSERT INTO "posts" VALUES('kbgrgwyw','thread',2,'Ann','move','Day 2',1894007107.1,'[b]Vote: Gus[/b]','<p><span class="vote">Vote: Gus</span> <small><a href="http://127.0.0.1:34723/forum/viewtopic.php?p=110#p110" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('kbgrgwyw','thread',3,'Bob','move','Day 2',1894007107.1,'[b]Vote: Gus[/b]','<p><span class="vote">Vote: Gus</span> <small><a href="http://127.0.0.1:34723/forum/viewtopic.php?p=113#p113" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('kbgrgwyw','thread',4,'Cy','move','Day 2',1894007107.1,'[b]Vote: Gus[/b]','<p><span class="vote">Vote: Gus</span> <small><a href="http://127.0.0.1:34723/forum/viewtopic.php?p=116#p116" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('kbgrgwyw','thread',5,'Dee','move','Day 2',1894007107.1,'[b]Vote: Gus[/b]','<p><span class="vote">Vote: Gus</span> <small><a href="http://127.0.0.1:34723/forum/viewtopic.php?p=119#p119" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('kbgrgwyw','thread',6,'Eve','move','Day 2',1894007107.1,'[b]Vote: Gus[/b]','<p><span class="vote">Vote: Gus</span> <small><a href="http://127.0.0.1:34723/forum/viewtopic.php?p=122#p122" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('kbgrgwyw','thread',7,'Daystart','phase','Night 2',1894007107.1,'Day 2 is over
=============

- Gus (5): Ann, Bob, Cy, Dee, Eve

Not voting (4): Fay, Gus, Hal, Ivy

Gus is eliminated with 5 of 9 possible votes. The hammer: Eve.

Gus was a Vanilla Townie.

Night 2 begins
==============

8 are alive. Those with a night action may now give their orders.','<h3>Day 2 is over</h3>
<ul><li><strong>Gus</strong> (5): <a href="http://127.0.0.1:34723/forum/viewtopic.php?p=110#p110" rel="nofollow noreferrer">Ann</a>, <a href="http://127.0.0.1:34723/forum/viewtopic.php?p=113#p113" rel="nofollow noreferrer">Bob</a>, <a href="http://127.0.0.1:34723/forum/viewtopic.php?p=116#p116" rel="nofollow noreferrer">Cy</a>, <a href="http://127.0.0.1:34723/forum/viewtopic.php?p=119#p119" rel="nofollow noreferrer">Dee</a>, <a href="http://127.0.0.1:34723/forum/viewtopic.php?p=122#p122" rel="nofollow noreferrer">Eve</a></li></ul>
<p>Not voting (4): Fay, Gus, Hal, Ivy</p>
<p>Gus is eliminated with 5 of 9 possible votes. The hammer: Eve.</p>
<p><strong>Gus</strong> was a Vanilla Townie.</p>
<h3>Night 2 begins</h3>
<p>8 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('kbgrgwyw','thread',8,'Daystart','news','Night 2',1894007127.1,'The host has brought back Gus, to put the game right.

Gus is alive again.','<p>The host has brought back Gus, to put the game right.</p>
<p>Gus is alive again.</p>');
INSERT INTO "posts" VALUES('mhqdse9j','thread',1,'Daystart','news',NULL,1894007148.1,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 86610bf46d1002ffe235dc9b755636dbd980f838abeaa5f74417c2c751f3c307.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 86610bf46d1002ffe235dc9b755636dbd980f838abeaa5f74417c2c751f3c307.</p>');
INSERT INTO "posts" VALUES('mhqdse9j','thread',2,'Daystart','phase','Pregame',1894007161.1,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('mhqdse9j','thread',3,'Daystart','phase','Day 1',1894007182.1,'The host closed Pregame.

Day 1 begins
============

With 7 alive, it takes 4 votes to eliminate.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 7 alive, it takes 4 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('mhqdse9j','thread',4,'Ann','move','Day 1',1894007201.1,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span> <small><a href="http://127.0.0.1:34723/forum/viewtopic.php?p=146#p146" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('mhqdse9j','thread',5,'Daystart','news','Day 1',1894007201.1,'Dee, your vote is in doubt: "Marc" could mean Marco or Marcy.

Please post it again, in bold on a line of its own, with the player''s full name. Without an answer by Monday 7 January, 11:53 UTC, it is void. The day waits for that, even past its deadline.','<p><strong>Dee</strong>, your vote is in doubt: &quot;Marc&quot; could mean Marco or Marcy.</p>
<p>Please post it again, in bold on a line of its own, with the player&#x27;s full name. Without an answer by Monday 7 January, 11:53 UTC, it is void. The day waits for that, even past its deadline.</p>');
INSERT INTO "posts" VALUES('72pd5pxw','thread',1,'Daystart','news',NULL,1894007213.1,'Sign-ups are open for Closed setup, hosted by Hope.

The deal will follow from a secret seed with the hash e19d8a592b2e374dd440a184ee9e7bf94101ec4d6454cd8d7415cd45f38e4d86.','<p>Sign-ups are open for Closed setup, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash e19d8a592b2e374dd440a184ee9e7bf94101ec4d6454cd8d7415cd45f38e4d86.</p>');
INSERT INTO "posts" VALUES('72pd5pxw','thread',2,'Daystart','phase','Pregame',1894007230.1,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('72pd5pxw','thread',3,'Daystart','phase','Day 1',1894007251.1,'The host closed Pregame.

Day 1 begins
============

With 6 alive, it takes 4 votes to eliminate.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 6 alive, it takes 4 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('72pd5pxw','thread',4,'Daystart','phase','Night 1',1894007268.1,'Day 1 is over
=============

The host closed Day 1.

Not voting (6): Ann, Bob, Cy, Dee, Eve, Fay

There were no votes, so nobody is eliminated.

Night 1 begins
==============

6 are alive. Those with a night action may now give their orders.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<p>Not voting (6): Ann, Bob, Cy, Dee, Eve, Fay</p>
<p>There were no votes, so nobody is eliminated.</p>
<h3>Night 1 begins</h3>
<p>6 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('mhqdse9j','thread',6,'Daystart','news','Day 1',1894007292.1,'The host extended the deadline by 1 minute, to Tuesday 8 January, 07:20 UTC.','<p>The host extended the deadline by 1 minute, to Tuesday 8 January, 07:20 UTC.</p>');
CREATE TABLE push_keys (
	number INTEGER NOT NULL, 
	pem TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "push_keys" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgLV9+WSQNjtfPd5st
AbpMgjMkLXzmpp0VRo+tz9sRELmhRANCAAScmHzF45LBDQOtc3ZB4xI9fQmYvWlj
uZBC92/wtXNSWIZb97+4zwXLm2scI8i7UMm3BreFR+bqlyuwVRVKiJqI
-----END PRIVATE KEY-----
');
CREATE TABLE push_subscriptions (
	session TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	PRIMARY KEY (session), 
	FOREIGN KEY(session) REFERENCES tokens (hash) ON DELETE CASCADE
);
INSERT INTO "push_subscriptions" VALUES('723f047642a2c98c63318d7542dc7d484f20174781407ca49c0be5112a275df4','https://push.example/olga','key','secret');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('5ae1ddf7790ddff1','first','af44a3cad53021c1c33330ed58220347a1c08d8984711aafc1c09e0706b1ce3d','{"number": 11, "receipt": "Your vote is for Ann.", "phase": "Day 2"}',1894007100.0);
CREATE TABLE remarks (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "remarks" VALUES('rxjrnde9',0,'{"channel":"thread","post":4,"seat":0,"step":1,"source":"post","statements":[{"role":"Cop","kind":"role"}],"cues":[4],"to":null,"lines":[],"doubted":[]}');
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
INSERT INTO "seat_codes" VALUES('mhqdse9j','DS45CCZSQZ','Bob','a1337dae1552a218',1894007200.1);
CREATE TABLE setups (
	game_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "setups" VALUES('d4ytagvv','name = "mountainous"
title = "Mountainous"
summary = "Goons and Townies, and no powers at all: only the talk can find the Mafia."

[sides.Town]
kind = "town"
reads = "Town"
kill = true

[sides.Mafia]
kind = "mafia"
reads = "Antitown"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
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
INSERT INTO "setups" VALUES('6axd38hv','name = "c9pp"
title = "C9++"
summary = "Thirteen players and a secret roll. The stronger the Town, the stronger the Mafia, and half of all games hide a Serial Killer."

[sides.Town]
kind = "town"
reads = "Town"
kill = true

[sides.Mafia]
kind = "mafia"
reads = "Antitown"
kill = true

[sides."Serial Killer"]
kind = "solo"
reads = "Antitown"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
INSERT INTO "setups" VALUES('6tdpbq7u','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"
kill = true

[sides.Hackers]
kind = "mafia"
reads = "Hacker"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
INSERT INTO "setups" VALUES('e3pspkph','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"
kill = true

[sides.Hackers]
kind = "mafia"
reads = "Hacker"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
INSERT INTO "setups" VALUES('v88dywmn','name = "closed"
title = "Closed setup"
summary = ""

[sides.Town]
kind = "town"
reads = "Town"
kill = true

[sides.Mafia]
kind = "mafia"
reads = "Antitown"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
INSERT INTO "setups" VALUES('k68hq8pp','name = "closed"
title = "Closed setup"
summary = ""

[sides.Town]
kind = "town"
reads = "Town"
kill = true

[sides.Mafia]
kind = "mafia"
reads = "Antitown"
kill = true

[sides.Cult]
kind = "mafia"
reads = "Antitown"
kill = false

[sides.Neutral]
kind = "neutral"
reads = "Town"
kill = true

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

[roles."Bus Driver"]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."Bus Driver".abilities]]
verb = "swap"
effect = "swap"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
self_targeting = false
indecisive = false
sanity = "sane"
kit = false

[roles."Bus Driver".choices]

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
self_targeting = false
indecisive = false
sanity = "sane"
kit = false

[roles.Cop.choices]

[roles."Cult Leader"]
side = "Cult"
vest = 0
plain = "Cult Leader"
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."Cult Leader".abilities]]
verb = "convert"
effect = "convert"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
self_targeting = false
indecisive = false
sanity = "sane"
kit = false

[roles."Cult Leader".choices]

[roles.Jester]
side = "Neutral"
abilities = []
vest = 0
announced = false
grouped = false
passives = [
    { kind = "jester", of = "", day = false },
]
flavour = ""
note = ""

[roles.Jester.choices]

[roles.Lover]
side = "Town"
abilities = []
vest = 0
announced = false
grouped = false
passives = [
    { kind = "lover", of = "", day = false },
]
flavour = ""
note = ""

[roles.Lover.choices]

[roles."Mafia Poisoner"]
side = "Mafia"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."Mafia Poisoner".abilities]]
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
self_targeting = false
indecisive = false
sanity = "sane"
kit = false

[[roles."Mafia Poisoner".abilities]]
verb = "poison"
effect = "poison"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
self_targeting = false
indecisive = false
sanity = "sane"
kit = false

[roles."Mafia Poisoner".choices]

[roles.Redirector]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles.Redirector.abilities]]
verb = "redirect"
effect = "redirect"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
self_targeting = false
indecisive = false
sanity = "sane"
kit = false

[roles.Redirector.choices]

[roles.Survivor]
side = "Neutral"
abilities = []
vest = 0
announced = false
grouped = false
passives = [
    { kind = "survivor", of = "", day = false },
]
flavour = ""
note = ""

[roles.Survivor.choices]

[deal]
min_players = 13
max_players = 13
fill = "Vanilla Townie"
always = [
    "Bus Driver",
    "Cop",
    "Cult Leader",
    "Jester",
    "Lover",
    "Lover",
    "Mafia Poisoner",
    "Redirector",
    "Survivor",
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
    1,
    1,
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
INSERT INTO "setups" VALUES('vyb8bm6h','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"
kill = true

[sides.Hackers]
kind = "mafia"
reads = "Hacker"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
INSERT INTO "setups" VALUES('c4s7az9d','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"
kill = true

[sides.Hackers]
kind = "mafia"
reads = "Hacker"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
INSERT INTO "setups" VALUES('wq5rkaf4','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"
kill = true

[sides.Hackers]
kind = "mafia"
reads = "Hacker"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
INSERT INTO "setups" VALUES('rxjrnde9','name = "c9"
title = "C9"
summary = "Seven players and two Goons. The Town may have a Cop, a Doctor, both or neither."

[sides.Town]
kind = "town"
reads = "Town"
kill = true

[sides.Mafia]
kind = "mafia"
reads = "Antitown"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
kit = false

[roles.Cop.choices]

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
self_targeting = false
indecisive = false
sanity = "sane"
kit = false

[roles.Doctor.choices]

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
self_targeting = false
indecisive = false
sanity = "sane"
kit = false

[roles."Mafia Goon".choices]

[deal]
min_players = 7
max_players = 7
fill = "Vanilla Townie"
always = [
    "Mafia Goon",
    "Mafia Goon",
]
one_of = [
    [
        "Cop",
        "Doctor",
    ],
    [
        "Cop",
    ],
    [
        "Doctor",
    ],
    [],
]
mafia_by_size = []
numbers = 0
letters = []
groups = []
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
INSERT INTO "setups" VALUES('x5s7664h','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"
kill = true

[sides.Hackers]
kind = "mafia"
reads = "Hacker"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
INSERT INTO "setups" VALUES('kbgrgwyw','name = "c9pp"
title = "C9++"
summary = "Thirteen players and a secret roll. The stronger the Town, the stronger the Mafia, and half of all games hide a Serial Killer."

[sides.Town]
kind = "town"
reads = "Town"
kill = true

[sides.Mafia]
kind = "mafia"
reads = "Antitown"
kill = true

[sides."Serial Killer"]
kind = "solo"
reads = "Antitown"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
self_targeting = false
indecisive = false
sanity = "sane"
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
INSERT INTO "setups" VALUES('mhqdse9j','name = "mountainous"
title = "Mountainous"
summary = "Goons and Townies, and no powers at all: only the talk can find the Mafia."

[sides.Town]
kind = "town"
reads = "Town"
kill = true

[sides.Mafia]
kind = "mafia"
reads = "Antitown"
kill = true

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
self_targeting = false
indecisive = false
sanity = "sane"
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
mafia_wins = "half"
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
INSERT INTO "setups" VALUES('72pd5pxw','name = "closed"
title = "Closed setup"
summary = ""

[sides.Town]
kind = "town"
reads = "Town"
kill = true

[sides.Mafia]
kind = "mafia"
reads = "Antitown"
kill = true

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

[roles."Bus Driver"]
side = "Town"
vest = 0
announced = false
grouped = false
passives = []
flavour = ""
note = ""

[[roles."Bus Driver".abilities]]
verb = "swap"
effect = "swap"
self_uses = 0
team = false
stops = "one"
reveals = "side"
day = false
compulsive = false
weak = false
loud = false
self_targeting = false
indecisive = false
sanity = "sane"
kit = false

[roles."Bus Driver".choices]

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
self_targeting = false
indecisive = false
sanity = "sane"
kit = false

[roles."Mafia Goon".choices]

[deal]
min_players = 6
max_players = 6
fill = "Vanilla Townie"
always = [
    "Bus Driver",
    "Mafia Goon",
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
CREATE TABLE switches (
	name TEXT NOT NULL, 
	value BOOLEAN NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "switches" VALUES('registration',1);
CREATE TABLE thread_messages (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	mark TEXT NOT NULL, 
	text TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	set_aside TEXT, 
	claimed_until DOUBLE NOT NULL, topic TEXT, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "thread_messages" VALUES('mhqdse9j',6,'002cd7c11ffaa128f8d6','The host extended the deadline by 1 minute, to Tuesday 8 January, 07:20 UTC.

Day 1 ends on Tuesday 8 January, 07:20 UTC.

[size=85]Daystart ref 002cd7c11ffaa128f8d6[/size]',1894007292.1,NULL,0.0,NULL);
CREATE TABLE thread_posts (
	game_id TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	author TEXT NOT NULL, 
	address TEXT NOT NULL, 
	html TEXT NOT NULL, 
	length INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	votes JSON NOT NULL, 
	counted BOOLEAN NOT NULL, 
	PRIMARY KEY (game_id, id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "thread_posts" VALUES('kbgrgwyw',104,'Host','http://127.0.0.1:34723/forum/viewtopic.php?p=104#p104','9d029752746dc6e8',11,'0ac2336f938fe17b','[]',0);
INSERT INTO "thread_posts" VALUES('kbgrgwyw',110,'Ann','http://127.0.0.1:34723/forum/viewtopic.php?p=110#p110','c45ac11647e287ca',8,'494efe43be6ac261','["Vote: Gus"]',1);
INSERT INTO "thread_posts" VALUES('kbgrgwyw',113,'Bob','http://127.0.0.1:34723/forum/viewtopic.php?p=113#p113','c45ac11647e287ca',8,'494efe43be6ac261','["Vote: Gus"]',1);
INSERT INTO "thread_posts" VALUES('kbgrgwyw',116,'Cy','http://127.0.0.1:34723/forum/viewtopic.php?p=116#p116','c45ac11647e287ca',8,'494efe43be6ac261','["Vote: Gus"]',1);
INSERT INTO "thread_posts" VALUES('kbgrgwyw',119,'Dee','http://127.0.0.1:34723/forum/viewtopic.php?p=119#p119','c45ac11647e287ca',8,'494efe43be6ac261','["Vote: Gus"]',1);
INSERT INTO "thread_posts" VALUES('kbgrgwyw',122,'Eve','http://127.0.0.1:34723/forum/viewtopic.php?p=122#p122','c45ac11647e287ca',8,'494efe43be6ac261','["Vote: Gus"]',1);
INSERT INTO "thread_posts" VALUES('kbgrgwyw',125,'Daystart','http://127.0.0.1:34723/forum/viewtopic.php?p=125#p125','9ee0946404b22459',316,'40cd80022034fbc7','[]',0);
INSERT INTO "thread_posts" VALUES('kbgrgwyw',128,'Daystart','http://127.0.0.1:34723/forum/viewtopic.php?p=128#p128','1bfc35c62ac77dbe',90,'5405751bff904e76','[]',0);
INSERT INTO "thread_posts" VALUES('mhqdse9j',131,'Host','http://127.0.0.1:34723/forum/viewtopic.php?p=131#p131','8a90b0b6eefd8eb8',18,'18c80f8ef9e9deb9','[]',0);
INSERT INTO "thread_posts" VALUES('kbgrgwyw',107,'Daystart','http://127.0.0.1:34723/forum/viewtopic.php?p=107#p107','4ff56e8c03234d54',1110,'ec6885210fbd7c7c','[]',0);
INSERT INTO "thread_posts" VALUES('mhqdse9j',137,'Daystart','http://127.0.0.1:34723/forum/viewtopic.php?p=137#p137','041e4d2898513c7a',2668,'d7e53f63af32a144','[]',0);
INSERT INTO "thread_posts" VALUES('mhqdse9j',140,'Daystart','http://127.0.0.1:34723/forum/viewtopic.php?p=140#p140','62ee4bf51be7addc',133,'4d1ac834c6919167','[]',0);
INSERT INTO "thread_posts" VALUES('mhqdse9j',143,'Ann','http://127.0.0.1:34723/forum/viewtopic.php?p=143#p143','86d9831a9d72d038',57,'22db71af8b2643b5','[]',0);
INSERT INTO "thread_posts" VALUES('mhqdse9j',134,'Daystart','http://127.0.0.1:34723/forum/viewtopic.php?p=134#p134','9bbc0da9a0db61ef',346,'89b92e021073b6f6','[]',0);
INSERT INTO "thread_posts" VALUES('mhqdse9j',146,'Ann','http://127.0.0.1:34723/forum/viewtopic.php?p=146#p146','aebbcb26eab5e8f4',8,'a8e1d3166e70707a','["Vote: Bob"]',1);
INSERT INTO "thread_posts" VALUES('mhqdse9j',149,'Dee','http://127.0.0.1:34723/forum/viewtopic.php?p=149#p149','3c84d8bb8b44e27f',9,'b32dc8db227b8056','["Vote: Marc"]',1);
INSERT INTO "thread_posts" VALUES('mhqdse9j',152,'Zed','http://127.0.0.1:34723/forum/viewtopic.php?p=152#p152','4b467cb1ff02ee09',8,'d93418b068bbae5c','["Vote: Ann"]',0);
INSERT INTO "thread_posts" VALUES('72pd5pxw',158,'Host','http://127.0.0.1:34723/forum/viewtopic.php?p=158#p158','8a90b0b6eefd8eb8',18,'18c80f8ef9e9deb9','[]',0);
INSERT INTO "thread_posts" VALUES('mhqdse9j',155,'Daystart','http://127.0.0.1:34723/forum/viewtopic.php?p=155#p155','dd238c502bcfdd64',234,'c7c1778fbd82a84a','[]',0);
INSERT INTO "thread_posts" VALUES('72pd5pxw',164,'Daystart','http://127.0.0.1:34723/forum/viewtopic.php?p=164#p164','c23b89ea81af211a',3801,'07d2adecdf28ede0','[]',0);
INSERT INTO "thread_posts" VALUES('72pd5pxw',167,'Daystart','http://127.0.0.1:34723/forum/viewtopic.php?p=167#p167','8d2fc27964ac903e',132,'b4c72a90d9c9364f','[]',0);
INSERT INTO "thread_posts" VALUES('72pd5pxw',170,'Daystart','http://127.0.0.1:34723/forum/viewtopic.php?p=170#p170','1082896781418b9f',275,'1565889c6962a879','[]',0);
INSERT INTO "thread_posts" VALUES('72pd5pxw',161,'Daystart','http://127.0.0.1:34723/forum/viewtopic.php?p=161#p161','5892bc9e1a82799f',320,'bf1e98e109fdcddb','[]',0);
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
INSERT INTO "thread_remarks" VALUES('kbgrgwyw',1,1894007101.1,'Day 2','Host','http://127.0.0.1:34723/forum/viewtopic.php?p=104#p104','Its author has no seat.');
INSERT INTO "thread_remarks" VALUES('mhqdse9j',1,1894007201.1,'Day 1','Zed','http://127.0.0.1:34723/forum/viewtopic.php?p=152#p152','This vote does not count. Its author has no seat.');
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
INSERT INTO "tokens" VALUES('723f047642a2c98c63318d7542dc7d484f20174781407ca49c0be5112a275df4','6a522212a4765626','session','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('3a7c50363778990ecbc3bac4ab9da59b750fc86e1c32cea0805db55a5926d5c9','95c849724260b147','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('f314062a1f013b55cdcc7023c92cb6e4b99df09c6a47741bd559d431743af2ef','324ff4d9f8f71099','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('6b1970c9637f9950e8ea722b1168830b42947b6155a25496243c4842f3380ef8','50d6cd1cd2a13504','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('476f89b4ad008d3ea7c2588070a742d7e18aaadd4185a169b37f91fb5e2889db','96aede523540ce31','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('38993c11b3aa3c55489ba6fd2f432852d4ad9e3dab5a84666227c58efaabed12','5ef83c40ec30fe17','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('107bb80ca913525991f1e7eb82bd094a7d9fb482c761c0f83a642b2c56f15b88','f3b34e2be5a500e5','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('2423aead5cd93ef8b1de0caad1b05e4089c5fbdff353eeb12a2429b11aa299b5','5ae1ddf7790ddff1','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('cf7c89ad9228caf18224c7c3df1acf9d3da8bae94c4d380fd2a5de2dc0517bdb','ad52578ba77d75a6','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('76cad0a42ade81fd4fcf6b0b8884e1fa270670102ed04525757dcbbcd01956c7','61e4ed6433d60eca','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('09f7d08d7db1a356c34a4c2b4fc2cdc84ef4fb6ae343878e6ff5068f47a4be38','3aca3301b81d62a3','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('5b21470b0ca30de108465109ebb3f5a86c35e5ea565d508ba5709579111b7046','d368532a6e38492e','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('4a54a968c21ded7c9382b7f8b67f42d15dcf73183cbdec8d331ebf36bfc6eccc','bc96a173895310af','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('c3402d3f1b56ab4afcc194ee1fc9ea71abae9b9e1f69708aef922cada56eec3a','766ef92bdc381799','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('b50959aa485494c34064d1df9016e895a8a63cf79413506c0a7058b274e4a04a','8187baaec0ff9dad','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('89d0fc529dd1db690c0f8768d4cfe82fd4024797819329ad4741e0fc34d59a60','34e7adcc8436e596','api','',1894007199.1,1901783199.1);
INSERT INTO "tokens" VALUES('82e56344dc75c168575f29088adc5f57ad9d0f6c41e74c2a535747448f7b675f','a1337dae1552a218','api','',1894007200.1,1901783200.1);
CREATE TABLE venue_hosts (
	venue TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	PRIMARY KEY (venue, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "venue_hosts" VALUES('ours','95c849724260b147');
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
CREATE INDEX push_subscriptions_by_endpoint ON push_subscriptions (endpoint);
COMMIT;
