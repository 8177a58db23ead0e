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
INSERT INTO "accounts" VALUES('efbd032a46b4d3b1','Olga','olga','$argon2id$v=19$m=19456,t=2,p=1$d+tlmWwscxq9KfP1ACCFew$hCs4JrRvO54M0hDmw168vk1/hp2wrgKqBFbhrxp4kKk',NULL,0,1,'eNlJqpIqAddmNsySYqw4mkkp',0,1894006800.0);
INSERT INTO "accounts" VALUES('c413f3355f883a29','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$VzfqTe9+rg1fAEncSXOmkg$c4M6EpeiE1lyNKRLt8Je4a+nbEVEEiAPh96XGXfBAr8',NULL,0,1,'t1wX5kVM7qfOHIjRUMhd-GyN',0,1894006800.0);
INSERT INTO "accounts" VALUES('f12c93ceed3d0ec7','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$apu2pjG3XJscqwqBUQJtWw$fsfJrgsGe0Jlk338+oJiPS6fQXVzT+5xv0G+FceBohY',NULL,0,1,'iumwiNQy_QrVgGcjcTW91hc4',0,1894006800.0);
INSERT INTO "accounts" VALUES('3a5e8128f94df3c2','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$4unB6IjMo23vLEYSi3arRA$nzMdvfayVcRxXb+KcCwXPoVsMo89XAZy8XTaSdQZx8k',NULL,0,1,'Z709L9XASKnNC8QOakU0niiz',0,1894006800.0);
INSERT INTO "accounts" VALUES('c947f72a8c8d3d66','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$Y23CarjoQrCeXhbk34RsWw$sNoj3XCfQ1fZZhXHN8krTXRWa08Ceqnw7qppR0RKwCw',NULL,0,1,'ruXNyBmwqeduLjQ0iqjjd_KE',0,1894006800.0);
INSERT INTO "accounts" VALUES('8210355a331c62ef','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$Zs6oJtpPPjzgnZySuyMDpA$K9XSaKXdjp4A3ttKeM4az6S9SNV85B6cferNJnMVJ2A',NULL,0,1,'2T051ZfD_UmteHDVpdZVeEA9',0,1894006800.0);
INSERT INTO "accounts" VALUES('0b051ec740b76c2d','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$ZMeIrZBiYjvAiuSi94vbfg$xZztw9uuRrkGvSAql8KKk2Gn3MsuEMZs9UN/mhjCWVY',NULL,0,1,'f_sdEC16BFU5kBS1B7viozTY',0,1894006800.0);
INSERT INTO "accounts" VALUES('0d08bc439672ea03','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$boQj3GHVwUnMLEutbSdjkA$Bd1tVpDhvBNigpzyd1Ke305wUazcecijgyNcMig87J0',NULL,0,1,'frwxi_yy-LUjhKO8dhAtSFbA',0,1894007100.0);
INSERT INTO "accounts" VALUES('ee9dc38d19e8b7ac','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$IoHeIL4j9jWHkbQ6fEXIGQ$P8hF+Z/Y+OKZkyhw811dp+A8pLo1lQ8UMpHwA7c0oRI',NULL,0,1,'hopE10x6hcnrkWQ9nv-wZcrG',0,1894007100.0);
INSERT INTO "accounts" VALUES('997fcfaa3d56d834','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$Ue0hyptsq/92Dp+oZ1TbAQ$rtnAeooFCm+w2MssvDUSKefnSuJhL0C33Mt2RL9q4mE',NULL,0,1,'8XBwbUs1su9EH_pDMC6Gf7iu',0,1894007100.0);
INSERT INTO "accounts" VALUES('5171b8653c11c59b','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$S5U7Mqw0o0E40PG6l6iz/A$qqBv3f1OrO8jocdNDBvGH88WgOrghIffBJor/prS3Rs',NULL,0,1,'4HCZVvS0Zyr9XjNNgKtgJE54',0,1894007100.0);
INSERT INTO "accounts" VALUES('6d1001ebb1864228','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$LuVOY2CFprpPBlqqNEQd+g$82zYNPd6fG1WcYIf0xwPSJIaB4cTByCpddpgTN/iqaw',NULL,0,1,'jnBBd3Mg3FQHbmA7zJzea7Hi',0,1894007100.0);
INSERT INTO "accounts" VALUES('d643a293370c0968','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$igyPbG0TWJrE2bfsvnqPLg$F7wdCU6MdoO81EJ7bB5G4pySn81N1ywcTT0zHolCpbc',NULL,0,1,'gpVrB-l3qlHbatGohXH0oIxh',0,1894007100.0);
INSERT INTO "accounts" VALUES('93fa5c85a4d91aa2','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$tN7KR3R+1vbZyoCfYYQZfg$7craiQGlIUnxat8No0HhK68qlucFa+kvMSg6UM4Ysjc',NULL,0,1,'7jPI9WEROlB7grgb8k-wtcRK',0,1894007100.0);
INSERT INTO "accounts" VALUES('fac83fb3211f6cc4','Max','max','$argon2id$v=19$m=19456,t=2,p=1$nnpt1yyK5ndFJaeEtst78w$OoeuuhtmKLpayR4gP+6oMT0tVi6+9aFO0fWQhG+8I8o',NULL,0,1,'7BoTwD0BVAmHh3qGPOmjtLP4',0,1894007100.0);
INSERT INTO "accounts" VALUES('1706ee48abc1c756','Guest 6575','guest 6575',NULL,NULL,0,1,'IpjEqix6J2gmeg-XRAiuBvCv',0,1894007199.1);
INSERT INTO "accounts" VALUES('89190053b32fd5d8','Guest 5478','guest 5478',NULL,NULL,0,1,'Z7c9LtbO_Cl733MA3WNqXVzL',0,1894007200.1);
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
INSERT INTO "bookmarks" VALUES('jpdf5kfc','6d1001ebb1864228','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('7u8fg275',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Mafia Goon","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"1b918b1997761b2f1555051cdfebfb4c","notes":[]}');
INSERT INTO "events" VALUES('7u8fg275',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('7u8fg275',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('7u8fg275',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('7u8fg275',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('7u8fg275',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('7u8fg275',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('7u8fg275',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('7u8fg275',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('7u8fg275',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('7u8fg275',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('7u8fg275',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('7u8fg275',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('7u8fg275',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('7u8fg275',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('7u8fg275',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('7u8fg275',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('7u8fg275',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('7u8fg275',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('7u8fg275',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('jpdf5kfc',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Vanilla Townie","Mafia Goon","Vanilla Townie","Vanilla Townie","Mafia Roleblocker","Vanilla Townie","Mafia Goon","Vanilla Townie","Doctor","1-Shot Cop","Serial Killer","1-Shot Vigilante","Innocent Child"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"c6a7d7a3e7565081b9109567d2cd9640","notes":[]}');
INSERT INTO "events" VALUES('jpdf5kfc',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('jpdf5kfc',2,3,'Chose','{"seat":10,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('jpdf5kfc',3,3,'Readied','{"seat":9,"ready":true}');
INSERT INTO "events" VALUES('jpdf5kfc',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('jpdf5kfc',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('jpdf5kfc',6,4,'Announced','{"seat":12,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('jpdf5kfc',7,5,'Voted','{"seat":9,"target":1,"by_host":false}');
INSERT INTO "events" VALUES('jpdf5kfc',8,6,'Unvoted','{"seat":9,"by_host":false}');
INSERT INTO "events" VALUES('jpdf5kfc',9,7,'Claimed','{"step":1,"seat":9,"role":"Vanilla Townie","target":null,"result":null,"card":null}');
INSERT INTO "events" VALUES('jpdf5kfc',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('jpdf5kfc',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('jpdf5kfc',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('jpdf5kfc',13,8,'Ordered','{"seat":8,"verb":"protect","team":[],"targets":[9],"detail":null}');
INSERT INTO "events" VALUES('jpdf5kfc',14,8,'Ordered','{"seat":1,"verb":"kill","team":[1,4,6],"targets":[0],"detail":null}');
INSERT INTO "events" VALUES('jpdf5kfc',15,8,'Withdrew','{"seat":1,"verb":"kill","team":[1,4,6],"replaced":false}');
INSERT INTO "events" VALUES('jpdf5kfc',16,8,'Passed','{"seat":1}');
INSERT INTO "events" VALUES('jpdf5kfc',17,8,'Ordered','{"seat":1,"verb":"kill","team":[1,4,6],"targets":[10],"detail":null}');
INSERT INTO "events" VALUES('jpdf5kfc',18,8,'Ordered','{"seat":10,"verb":"kill","team":[],"targets":[0],"detail":null}');
INSERT INTO "events" VALUES('jpdf5kfc',19,8,'Ordered','{"seat":9,"verb":"investigate","team":[],"targets":[1],"detail":null}');
INSERT INTO "events" VALUES('jpdf5kfc',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('jpdf5kfc',21,9,'VestBroke','{"seat":10}');
INSERT INTO "events" VALUES('jpdf5kfc',22,9,'Acted','{"step":2,"seat":1,"verb":"kill","targets":[10],"outcome":"vest","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('jpdf5kfc',23,9,'Acted','{"step":2,"seat":8,"verb":"protect","targets":[9],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('jpdf5kfc',24,9,'Acted','{"step":2,"seat":9,"verb":"investigate","targets":[1],"outcome":"done","by":[],"spent":true,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('jpdf5kfc',25,9,'Acted','{"step":2,"seat":10,"verb":"kill","targets":[0],"outcome":"killed","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('jpdf5kfc',26,9,'Died','{"step":2,"seat":0,"role":"Vanilla Townie","fate":"night","side":""}');
INSERT INTO "events" VALUES('jpdf5kfc',27,9,'Learned','{"seat":9,"step":2,"verb":"investigate","effect":"investigate","target":1,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('jpdf5kfc',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('jpdf5kfc',29,11,'Voted','{"seat":9,"target":1,"by_host":false}');
INSERT INTO "events" VALUES('wk3dvx54',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","Norton","Hacker","User","Mod"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"0e83cd17f42db97dbcf947d902c07faf","notes":[]}');
INSERT INTO "events" VALUES('wk3dvx54',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('wk3dvx54',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('wk3dvx54',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('wk3dvx54',4,3,'Ordered','{"seat":2,"verb":"hack","team":[2],"targets":[4],"detail":null}');
INSERT INTO "events" VALUES('wk3dvx54',5,3,'Ordered','{"seat":1,"verb":"save","team":[],"targets":[4],"detail":null}');
INSERT INTO "events" VALUES('wk3dvx54',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('wk3dvx54',7,4,'Acted','{"step":1,"seat":1,"verb":"save","targets":[4],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('wk3dvx54',8,4,'Acted','{"step":1,"seat":2,"verb":"hack","targets":[4],"outcome":"protected","by":[1],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('wk3dvx54',9,4,'Saved','{"step":1,"seat":4}');
INSERT INTO "events" VALUES('wk3dvx54',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('wk3dvx54',11,5,'Voted','{"seat":0,"target":2,"by_host":false}');
INSERT INTO "events" VALUES('wk3dvx54',12,6,'Voted','{"seat":1,"target":2,"by_host":false}');
INSERT INTO "events" VALUES('wk3dvx54',13,7,'Voted','{"seat":2,"target":4,"by_host":false}');
INSERT INTO "events" VALUES('wk3dvx54',14,8,'Voted','{"seat":3,"target":2,"by_host":false}');
INSERT INTO "events" VALUES('wk3dvx54',15,9,'Voted','{"seat":4,"target":2,"by_host":false}');
INSERT INTO "events" VALUES('wk3dvx54',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('wk3dvx54',17,10,'DayEnded','{"step":2,"votes":[[0,2],[1,2],[2,4],[3,2],[4,2]],"living":[0,1,2,3,4],"needed":3,"choice":2,"how":"host"}');
INSERT INTO "events" VALUES('wk3dvx54',18,10,'Died','{"step":2,"seat":2,"role":"Hacker","fate":"vote","side":""}');
INSERT INTO "events" VALUES('wk3dvx54',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[0,1,3,4],"sharers":[0,1,3,4],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('rzspuw4z',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["User","Hacker","Hacker","Mod","User","User","User","Norton","User","User","User","User","User"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"e45652588641a9676b47257e3286bb82","notes":[]}');
INSERT INTO "events" VALUES('rzspuw4z',1,2,'KillsAllotted','{"side":"Hackers","own_kills":true}');
INSERT INTO "events" VALUES('rzspuw4z',2,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('rzspuw4z',3,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('rzspuw4z',4,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('rzspuw4z',5,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('rzspuw4z',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('rzspuw4z',7,5,'Voted','{"seat":12,"target":11,"by_host":false}');
INSERT INTO "events" VALUES('rzspuw4z',8,6,'Lapsed','{"voters":[12],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9,10,11,12]}');
INSERT INTO "events" VALUES('rzspuw4z',9,6,'Died','{"step":2,"seat":11,"role":"User","fate":"modkill","side":""}');
INSERT INTO "events" VALUES('wrxb7p7d',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Backup Cop","Cop","Neighborizer","1-Shot Paranoid Gun Owner","Doctor Enabler","1-Shot Bulletproof","Doublevoter","Mafia Goon","Mafia Goon","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":null,"notes":[]}');
INSERT INTO "events" VALUES('wrxb7p7d',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('wrxb7p7d',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('wrxb7p7d',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('wrxb7p7d',4,3,'DayPowers','{"held":[[6,"doublevoter"]]}');
INSERT INTO "events" VALUES('wrxb7p7d',5,4,'Voted','{"seat":1,"target":12,"by_host":false}');
INSERT INTO "events" VALUES('wrxb7p7d',6,5,'Voted','{"seat":3,"target":4,"by_host":false}');
INSERT INTO "events" VALUES('wrxb7p7d',7,6,'Drew','{"seat":null,"choice":12}');
INSERT INTO "events" VALUES('wrxb7p7d',8,6,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('wrxb7p7d',9,6,'DayEnded','{"step":1,"votes":[[1,12],[3,4]],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":12,"how":"host"}');
INSERT INTO "events" VALUES('wrxb7p7d',10,6,'Died','{"step":1,"seat":12,"role":"Vanilla Townie","fate":"vote","side":""}');
INSERT INTO "events" VALUES('wrxb7p7d',11,6,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('wrxb7p7d',12,6,'Ordered','{"seat":1,"verb":"investigate","team":[],"targets":[3],"detail":null}');
INSERT INTO "events" VALUES('wrxb7p7d',13,6,'Ordered','{"seat":2,"verb":"recruit","team":[],"targets":[6],"detail":null}');
INSERT INTO "events" VALUES('wrxb7p7d',14,6,'Ordered','{"seat":7,"verb":"kill","team":[7,8],"targets":[5],"detail":null}');
INSERT INTO "events" VALUES('wrxb7p7d',15,6,'Ruled','{"step":2,"act":"revives","seat":12,"text":"","role":null,"group":0}');
INSERT INTO "events" VALUES('wrxb7p7d',16,6,'Ruled','{"step":2,"act":"kills","seat":4,"text":"","role":null,"group":0}');
INSERT INTO "events" VALUES('wrxb7p7d',17,7,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('wrxb7p7d',18,7,'VestBroke','{"seat":5}');
INSERT INTO "events" VALUES('wrxb7p7d',19,7,'Acted','{"step":2,"seat":1,"verb":"investigate","targets":[3],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('wrxb7p7d',20,7,'Acted','{"step":2,"seat":2,"verb":"recruit","targets":[6],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('wrxb7p7d',21,7,'Acted','{"step":2,"seat":7,"verb":"kill","targets":[5],"outcome":"vest","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('wrxb7p7d',22,7,'Mishap','{"step":2,"seat":1,"cause":"paranoid","other":3,"outcome":"killed","by":[],"guard":null}');
INSERT INTO "events" VALUES('wrxb7p7d',23,7,'PassiveUsed','{"step":2,"seat":3,"kind":"paranoid"}');
INSERT INTO "events" VALUES('wrxb7p7d',24,7,'StatusSet','{"step":2,"seat":6,"name":"recruit","other":2}');
INSERT INTO "events" VALUES('wrxb7p7d',25,7,'Died','{"step":2,"seat":1,"role":"Cop","fate":"night","side":""}');
INSERT INTO "events" VALUES('wrxb7p7d',26,7,'Died','{"step":2,"seat":4,"role":"Doctor Enabler","fate":"night","side":""}');
INSERT INTO "events" VALUES('wrxb7p7d',27,7,'Revived','{"step":2,"seat":12}');
INSERT INTO "events" VALUES('wrxb7p7d',28,7,'RoleChanged','{"seat":0,"role":"Cop","spent":[],"card":{"name":"Cop","side":"Town","abilities":[{"verb":"investigate","effect":"investigate","uses":null,"self_uses":0,"team":false,"stops":"one","reveals":"side","when":null,"day":false,"compulsive":false,"weak":false,"loyalty":null,"loud":false,"self_targeting":false,"indecisive":false,"sanity":"sane","kit":false}],"vest":0,"appears":null,"plain":null,"announced":false,"grouped":false,"choices":{},"default_choice":null,"passives":[],"backs_up":null,"becomes":null,"like":null,"flavour":"","note":""},"vests_broken":0,"group":0,"note":""}');
INSERT INTO "events" VALUES('wrxb7p7d',29,7,'PowersLost','{"powers":["protect"]}');
INSERT INTO "events" VALUES('wrxb7p7d',30,7,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('wrxb7p7d',31,7,'DayPowers','{"held":[[6,"doublevoter"]]}');
INSERT INTO "events" VALUES('us8q9g47',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Bus Driver","Cult Leader","Mafia Poisoner","Redirector","Cop","Jester","Lover","Lover","Survivor","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,1,1,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":null,"notes":[]}');
INSERT INTO "events" VALUES('us8q9g47',1,2,'StatusSet','{"step":0,"seat":6,"name":"lover","other":7}');
INSERT INTO "events" VALUES('us8q9g47',2,2,'StatusSet','{"step":0,"seat":7,"name":"lover","other":6}');
INSERT INTO "events" VALUES('us8q9g47',3,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('us8q9g47',4,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('us8q9g47',5,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('us8q9g47',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('us8q9g47',7,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('us8q9g47',8,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('us8q9g47',9,4,'Ordered','{"seat":0,"verb":"swap","team":[],"targets":[2,12],"detail":null}');
INSERT INTO "events" VALUES('us8q9g47',10,4,'Ordered','{"seat":4,"verb":"investigate","team":[],"targets":[12],"detail":null}');
INSERT INTO "events" VALUES('us8q9g47',11,4,'Ordered','{"seat":1,"verb":"convert","team":[],"targets":[11],"detail":null}');
INSERT INTO "events" VALUES('us8q9g47',12,4,'Ordered','{"seat":2,"verb":"poison","team":[],"targets":[10],"detail":null}');
INSERT INTO "events" VALUES('us8q9g47',13,5,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('us8q9g47',14,5,'Acted','{"step":2,"seat":0,"verb":"swap","targets":[2,12],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('us8q9g47',15,5,'Acted','{"step":2,"seat":1,"verb":"convert","targets":[11],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('us8q9g47',16,5,'Acted','{"step":2,"seat":2,"verb":"poison","targets":[10],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[]}');
INSERT INTO "events" VALUES('us8q9g47',17,5,'Acted','{"step":2,"seat":4,"verb":"investigate","targets":[12],"outcome":"done","by":[],"spent":false,"spent_on_self":false,"guard":null,"landed":[2]}');
INSERT INTO "events" VALUES('us8q9g47',18,5,'StatusSet','{"step":2,"seat":10,"name":"poison","other":2}');
INSERT INTO "events" VALUES('us8q9g47',19,5,'StatusSet','{"step":2,"seat":11,"name":"convert","other":1}');
INSERT INTO "events" VALUES('us8q9g47',20,5,'Learned','{"seat":4,"step":2,"verb":"investigate","effect":"investigate","target":12,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('us8q9g47',21,5,'RoleChanged','{"seat":11,"role":"Cultist","spent":[],"card":{"name":"Cultist","side":"Cult","abilities":[],"vest":0,"appears":null,"plain":"Vanilla","announced":false,"grouped":false,"choices":{},"default_choice":null,"passives":[],"backs_up":null,"becomes":null,"like":null,"flavour":"","note":""},"vests_broken":0,"group":0,"note":""}');
INSERT INTO "events" VALUES('us8q9g47',22,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('us8q9g47',23,6,'PhaseClosed','{"step":3,"how":"host"}');
INSERT INTO "events" VALUES('us8q9g47',24,6,'DayEnded','{"step":3,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('us8q9g47',25,6,'PhaseBegan','{"step":4}');
INSERT INTO "events" VALUES('us8q9g47',26,6,'Ordered','{"seat":3,"verb":"redirect","team":[],"targets":[4,1],"detail":null}');
INSERT INTO "events" VALUES('7h3n9kvr',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Norton","User","Hacker","Mod","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"37d08fd6fef7f0b993f3414e1f13a010","notes":[]}');
INSERT INTO "events" VALUES('7h3n9kvr',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('9s73sfhm',0,2,'Dealt','{"names":["Ann","Bob","Cy","Nightjar","Hoopoe","Bobolink","Dunlin","Sandpiper","Lapwing"],"roles":["Mod","User","User","User","Hacker","Norton","User","Hacker","User"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"41981a96d733d65ae824e6252185e6a9","notes":[]}');
INSERT INTO "events" VALUES('9s73sfhm',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('9s73sfhm',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('9s73sfhm',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('pxhz3zpv',0,2,'Dealt','{"names":["Ann","Bob","Swift","Puffin","Godwit","Kiwi","Teal"],"roles":["Mafia Goon","Cop","Vanilla Townie","Doctor","Mafia Goon","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"ebb6d2cd28defd6a836cc16a2460751f","notes":[]}');
INSERT INTO "events" VALUES('pxhz3zpv',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('pxhz3zpv',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('pxhz3zpv',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('ueefc437',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","User","Norton","Mod","Hacker"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"dc77446a628341de5a2524a48f8b1159","notes":[]}');
INSERT INTO "events" VALUES('ueefc437',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('ueefc437',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('ueefc437',3,4,'HostActed','{"act":"pause","text":""}');
INSERT INTO "events" VALUES('6raph7k5',0,1,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo"],"roles":["1-Shot Cop","Mafia Goon","Mafia Roleblocker","Doctor","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":null,"notes":[]}');
INSERT INTO "events" VALUES('6raph7k5',1,1,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('6raph7k5',2,1,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('6raph7k5',3,1,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('6raph7k5',4,1,'DeathRecalled','{"seat":9,"fate":"vote"}');
INSERT INTO "events" VALUES('6raph7k5',5,1,'Lapsed','{"voters":[],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9]}');
INSERT INTO "events" VALUES('6raph7k5',6,1,'Died','{"step":1,"seat":9,"role":"Vanilla Townie","fate":"vote","side":""}');
INSERT INTO "events" VALUES('6raph7k5',7,1,'PhaseClosed','{"step":1,"how":"skipped"}');
INSERT INTO "events" VALUES('6raph7k5',8,1,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('6raph7k5',9,1,'UseRecalled','{"seat":0,"kind":"action","name":"investigate"}');
INSERT INTO "events" VALUES('6raph7k5',10,1,'PhaseClosed','{"step":2,"how":"skipped"}');
INSERT INTO "events" VALUES('6raph7k5',11,1,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('6raph7k5',12,2,'Voted','{"seat":0,"target":6,"by_host":false}');
INSERT INTO "events" VALUES('6raph7k5',13,3,'Voted','{"seat":1,"target":6,"by_host":false}');
INSERT INTO "events" VALUES('6raph7k5',14,4,'Voted','{"seat":2,"target":6,"by_host":false}');
INSERT INTO "events" VALUES('6raph7k5',15,5,'Voted','{"seat":3,"target":6,"by_host":false}');
INSERT INTO "events" VALUES('6raph7k5',16,6,'Voted','{"seat":4,"target":6,"by_host":false}');
INSERT INTO "events" VALUES('6raph7k5',17,7,'PhaseClosed','{"step":3,"how":"hammer"}');
INSERT INTO "events" VALUES('6raph7k5',18,7,'DayEnded','{"step":3,"votes":[[0,6],[1,6],[2,6],[3,6],[4,6]],"living":[0,1,2,3,4,5,6,7,8],"needed":5,"choice":6,"how":"hammer"}');
INSERT INTO "events" VALUES('6raph7k5',19,7,'Died','{"step":3,"seat":6,"role":"Vanilla Townie","fate":"vote","side":""}');
INSERT INTO "events" VALUES('6raph7k5',20,7,'PhaseBegan','{"step":4}');
INSERT INTO "events" VALUES('6raph7k5',21,8,'PutRight','{"act":"brings back","seat":6}');
INSERT INTO "events" VALUES('6raph7k5',22,8,'Revived','{"step":4,"seat":6}');
INSERT INTO "events" VALUES('vmkqujqv',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Marco","Marcy"],"roles":["Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie","Mafia Goon","Vanilla Townie"],"groups":[0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"5392b0b48ed9e90c9fc0429067ae2142","notes":[]}');
INSERT INTO "events" VALUES('vmkqujqv',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('vmkqujqv',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('vmkqujqv',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('vmkqujqv',4,4,'Voted','{"seat":0,"target":1,"by_host":false}');
INSERT INTO "events" VALUES('j9ztegr2',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay"],"roles":["Bus Driver","Mafia Goon","Vanilla Townie","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":null,"notes":[]}');
INSERT INTO "events" VALUES('j9ztegr2',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('j9ztegr2',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('j9ztegr2',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('j9ztegr2',4,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('j9ztegr2',5,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5],"needed":4,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('j9ztegr2',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('j9ztegr2',7,4,'Ordered','{"seat":0,"verb":"swap","team":[],"targets":[2,3],"detail":null}');
INSERT INTO "events" VALUES('j9ztegr2',8,4,'Ordered','{"seat":1,"verb":"kill","team":[1],"targets":[2],"detail":null}');
INSERT INTO "events" VALUES('vmkqujqv',5,6,'HostActed','{"act":"extend","text":"by 1 minute, to Tuesday 8 January, 07:20 UTC"}');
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
INSERT INTO "games" VALUES('7u8fg275',10,'Near a draw','Mountainous',0,NULL,'1b918b1997761b2f1555051cdfebfb4c','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,100,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('jpdf5kfc',37,'By day','C9++',1300,13,'c6a7d7a3e7565081b9109567d2cd9640','c413f3355f883a29','Hope',NULL,NULL,'c413f3355f883a29',NULL,0,1,172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[8, "protect", [9], [], ""]]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('wk3dvx54',17,'Over','CB Mafia',500,NULL,'0e83cd17f42db97dbcf947d902c07faf','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,NULL,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('rzspuw4z',19,'After a modkill','CB Mafia',0,NULL,'e45652588641a9676b47257e3286bb82','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,NULL,1894007100.0,'running',13,'Day 1',NULL,1894007100.0,1894032000.0,1894027020.0,NULL,NULL,1894027020.0,'{"thread": 6}','[]','[]',0,'[]',0,NULL,0,'[]','["c413f3355f883a29"]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('wrxb7p7d',25,'A game','Closed setup',0,13,'24120e3bfd5453f611c8924c87024095','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 7}','[]','[]',0,'["Hope"]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('us8q9g47',24,'A game','Closed setup',0,13,'84b30196b9fa33b7eebdbb60c0dcdb4c','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,172800,1894007100.0,'running',13,'Night 2',NULL,1894007100.0,1894093500.0,1894076220.0,NULL,NULL,1894076220.0,'{"thread": 6}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('2zrrw93v',3,'Sign-ups','CB Mafia',0,NULL,'77964e6031bcc0c24d7f3a1395f5b574','c413f3355f883a29','Hope',NULL,NULL,NULL,'1f9rKGpjLP5vFiLD',0,0,NULL,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('7h3n9kvr',7,'Pregame','CB Mafia',0,NULL,'37d08fd6fef7f0b993f3414e1f13a010','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,NULL,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('9s73sfhm',6,'At night, with bots','CB Mafia',0,NULL,'41981a96d733d65ae824e6252185e6a9','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,NULL,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('pxhz3zpv',6,'By day, with bots','C9',0,7,'ebb6d2cd28defd6a836cc16a2460751f','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,172800,1894007100.0,'running',7,'Day 1',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1.89400710237641191485e+09,'{"thread": 4}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('ueefc437',10,'Paused','CB Mafia',0,NULL,'dc77446a628341de5a2524a48f8b1159','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,NULL,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('6raph7k5',34,'Taken over','C9++',0,13,'4d1a3537c01877865ba927a8d2413423','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,80000,1894007100.0,'running',10,'Night 2',NULL,1894007107.1,1894047107.1,1894039107.1,NULL,NULL,1894039107.1,'{"thread": 8}','[]','[]',0,'["Hope"]',0,NULL,0,'[]','["c413f3355f883a29"]','ours','http://127.0.0.1:44587/forum/viewtopic.php?t=8','{"secret":"97b3b9bae5f1b5a83289a674e22e8ad1","style":{"markup":"bbcode","length":60000,"footer":"[size=85]{}[/size]","tables":true,"least":1},"kind":"phpbb","pasted":false,"account":"Daystart","groups":false,"stale":0.0,"trouble":{},"cursor":{"pages":["http://127.0.0.1:44587/forum/viewtopic.php?p=104"],"edge":128,"unchecked":false,"opening":null,"software":"phpBB","newest":128,"marks":{"0048f6c400d256eed815":107,"0044e8bf4fa31effe5b3":107,"0049664f5624955725ba":107,"0059ad757803969fa87b":125,"005df21916fc99adfad9":128},"reads":0,"read_at":1894007149.1},"readings":5,"newest":[128,"http://127.0.0.1:44587/forum/viewtopic.php?p=128#p128"],"taken_up_to":103,"phase":{"at":1894007107.1,"after":122,"awaited":[],"opened_by":125},"watch_from":[104,"http://127.0.0.1:44587/forum/viewtopic.php?p=104#p104"],"reread":[6,1894007107.1],"restore":null,"undone":[0,0],"move":null,"game_thread":null,"old_locks":{},"user_ids":{"4":"Ann","5":"Bob","6":"Cy","7":"Dee","8":"Eve"},"nicknames":{},"confirmed":[],"asked_out":[],"outsiders":[],"count":{"last":{},"questions":[],"waiting":[],"last_post":0,"hammer":null},"addresses":{},"vote_posts":{},"not_counted":[],"count_at":1894007101.1,"count_changed":false,"count_asked":false,"closed_by_host":false,"messages":5,"marks":{"005df21916fc99adfad9":128,"0059ad757803969fa87b":125,"0049664f5624955725ba":107,"0044e8bf4fa31effe5b3":107,"0048f6c400d256eed815":107},"status":{"mark":"0044e8bf4fa31effe5b3","digest":"bfee03d2233974f2","refused":false},"days":{"Day 2":"http://127.0.0.1:44587/forum/viewtopic.php?p=104#p104"},"remarks":1,"lock":{},"told_of_lock":false,"private":{"written":8,"taken":0,"awaited":[],"briefed":{},"cards":{},"offers":{},"stopped":[],"undone":[],"user_names":{},"checked":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo"],"obstacles":{},"unreachable":{},"conversations":{},"joined":[],"groups":[],"seen_by_group":null,"no_groups":false}}',0);
INSERT INTO "games" VALUES('vmkqujqv',40,'By site','Mountainous',0,NULL,'5392b0b48ed9e90c9fc0429067ae2142','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,80000,1894007148.1,'running',7,'Day 1',NULL,1894007182.1,1894087242.1,1894071252.1,NULL,NULL,1894071252.1,'{"thread": 6}','[]','[]',0,'[]',0,NULL,0,'[]','[]','ours','http://127.0.0.1:44587/forum/viewtopic.php?t=9','{"secret":"2a7baf570b998208689004c7c180e0b9","style":{"markup":"bbcode","length":60000,"footer":"[size=85]{}[/size]","tables":true,"least":1},"kind":"phpbb","pasted":false,"account":"Daystart","groups":false,"stale":0.0,"trouble":{},"cursor":{"pages":["http://127.0.0.1:44587/forum/viewtopic.php?t=9"],"unchecked":false,"edge":155,"opening":131,"software":"phpBB","newest":155,"marks":{"000ec3b50055b82f9f90":134,"000ed4cd73809159eae6":134,"001313eda4e920c2da3d":137,"002e1c852ec8b55877f1":140,"00219b767920685ad465":155},"reads":0,"read_at":1894007214.1},"readings":8,"newest":[155,"http://127.0.0.1:44587/forum/viewtopic.php?p=155#p155"],"taken_up_to":0,"phase":{"at":1894007182.1,"after":137,"awaited":[],"opened_by":140},"watch_from":[137,"http://127.0.0.1:44587/forum/viewtopic.php?p=137#p137"],"reread":[0,0.0],"restore":null,"undone":[0,0],"move":null,"game_thread":null,"old_locks":{},"user_ids":{"4":"Ann","5":"Bob","6":"Cy","7":"Dee","8":"Eve"},"nicknames":{},"confirmed":["Ann"],"asked_out":[],"outsiders":["Zed"],"count":{"last":{"0":[146,0,1]},"questions":[{"post":149,"voter":3,"author":"Dee","text":"Marc","choices":[5,6],"reason":"","holds_back":false,"could_carry":[],"lasting":false,"lapsed":false,"for_host":false,"presumed":false,"void_at":1894017201.1}],"waiting":[],"last_post":149,"hammer":null},"addresses":{"149":"http://127.0.0.1:44587/forum/viewtopic.php?p=149#p149"},"vote_posts":{"0":[1,"http://127.0.0.1:44587/forum/viewtopic.php?p=146#p146"]},"not_counted":[],"count_at":1894007148.1,"count_changed":true,"count_asked":false,"closed_by_host":false,"messages":6,"marks":{"0027d94a8341e0899aec":0,"00219b767920685ad465":155,"002e1c852ec8b55877f1":140,"001313eda4e920c2da3d":137,"000ed4cd73809159eae6":134,"000ec3b50055b82f9f90":134},"status":{"mark":"000ed4cd73809159eae6","digest":"c2bacca7d5a69384","refused":false},"days":{"Day 1":"http://127.0.0.1:44587/forum/viewtopic.php?p=140#p140"},"remarks":1,"lock":null,"told_of_lock":false,"private":{"written":14,"taken":0,"awaited":[],"briefed":{},"cards":{},"offers":{},"stopped":[],"undone":[],"user_names":{},"checked":["Ann","Bob","Cy","Dee","Eve","Marco","Marcy"],"obstacles":{},"unreachable":{},"conversations":{},"joined":[],"groups":[],"seen_by_group":null,"no_groups":false}}',0);
INSERT INTO "games" VALUES('j9ztegr2',50,'By messages','Closed setup',0,6,'b9999409155c82ea372889ff9e6dd7d9','c413f3355f883a29','Hope',NULL,NULL,NULL,NULL,0,1,8000,1894007213.1,'running',6,'Night 1',NULL,1894007281.1,1894011281.1,1894010481.1,NULL,NULL,1894010481.1,'{"thread": 4}','[]','[]',0,'[]',0,NULL,0,'[]','[]','ours','http://127.0.0.1:44587/forum/viewtopic.php?t=10','{"secret":"18a4cf47738e66cc57b66ed2502837d2","style":{"markup":"bbcode","length":60000,"footer":"[size=85]{}[/size]","tables":true,"least":1},"kind":"phpbb","pasted":false,"account":"Daystart","groups":false,"stale":0.0,"trouble":{},"cursor":{"pages":["http://127.0.0.1:44587/forum/viewtopic.php?t=10"],"unchecked":false,"edge":170,"opening":158,"software":"phpBB","newest":170,"marks":{"000375e27cc759455b68":161,"000b99c3704608bdd4a3":161,"0013f48f0d8835b4cf7d":164,"0022b465ad2c31e49bfb":167,"00380c38744f8a414f19":170},"reads":0,"read_at":1894007286.1},"readings":9,"newest":[170,"http://127.0.0.1:44587/forum/viewtopic.php?p=170#p170"],"taken_up_to":0,"phase":{"at":1894007268.1,"after":167,"awaited":[],"opened_by":170},"watch_from":[164,"http://127.0.0.1:44587/forum/viewtopic.php?p=164#p164"],"reread":[34,1894007268.1],"restore":null,"undone":[0,0],"move":null,"game_thread":null,"old_locks":{},"user_ids":{"4":"Ann","5":"Bob","6":"Cy","7":"Dee","8":"Eve","10":"Fay"},"nicknames":{},"confirmed":["Eve","Cy","Ann","Fay","Bob","Dee"],"asked_out":[],"outsiders":[],"count":{"last":{},"questions":[],"waiting":[],"last_post":0,"hammer":null},"addresses":{},"vote_posts":{},"not_counted":[],"count_at":1894007213.1,"count_changed":false,"count_asked":false,"closed_by_host":false,"messages":5,"marks":{"00380c38744f8a414f19":170,"0022b465ad2c31e49bfb":167,"0013f48f0d8835b4cf7d":164,"000b99c3704608bdd4a3":161,"000375e27cc759455b68":161},"status":{"mark":"000b99c3704608bdd4a3","digest":"bfc2dc6cac2464ce","refused":false},"days":{"Day 1":"http://127.0.0.1:44587/forum/viewtopic.php?p=167#p167"},"remarks":0,"lock":{},"told_of_lock":false,"private":{"written":20,"taken":5,"awaited":[],"briefed":{"Cy":2,"Bob":2,"Fay":2,"Dee":2,"Ann":2,"Eve":2},"cards":{"Cy":"cf02c5a4351fc6d4","Bob":"3a8057cafcd442f9","Fay":"cf02c5a4351fc6d4","Dee":"cf02c5a4351fc6d4","Ann":"757b68be81a85009","Eve":"cf02c5a4351fc6d4"},"offers":{},"stopped":[],"undone":[],"user_names":{},"checked":["Ann","Bob","Cy","Dee","Eve","Fay"],"obstacles":{},"unreachable":{},"conversations":{},"joined":[],"groups":[],"seen_by_group":null,"no_groups":false}}',0);
CREATE TABLE mailboxes (
	venue TEXT NOT NULL, 
	account TEXT NOT NULL, 
	cursor JSON NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (venue)
);
INSERT INTO "mailboxes" VALUES('ours','phpbb http://127.0.0.1:44587/forum/ Daystart','{"after": 0, "taken": [], "read_at": 1894007292.1}',10);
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
INSERT INTO "members" VALUES('7u8fg275',1,'f12c93ceed3d0ec7','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('7u8fg275',2,'3a5e8128f94df3c2','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('7u8fg275',3,'c947f72a8c8d3d66','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('7u8fg275',4,'8210355a331c62ef','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('7u8fg275',5,'0b051ec740b76c2d','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',1,'f12c93ceed3d0ec7','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',2,'3a5e8128f94df3c2','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',3,'c947f72a8c8d3d66','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',4,'8210355a331c62ef','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',5,'0b051ec740b76c2d','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',6,'0d08bc439672ea03','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',7,'ee9dc38d19e8b7ac','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',8,'997fcfaa3d56d834','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',9,'5171b8653c11c59b','Ivy','player',8,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',10,'6d1001ebb1864228','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',11,'d643a293370c0968','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',12,'93fa5c85a4d91aa2','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('jpdf5kfc',13,'fac83fb3211f6cc4','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wk3dvx54',1,'f12c93ceed3d0ec7','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wk3dvx54',2,'3a5e8128f94df3c2','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wk3dvx54',3,'c947f72a8c8d3d66','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wk3dvx54',4,'8210355a331c62ef','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wk3dvx54',5,'0b051ec740b76c2d','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',1,'f12c93ceed3d0ec7','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',2,'3a5e8128f94df3c2','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',3,'c947f72a8c8d3d66','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',4,'8210355a331c62ef','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',5,'0b051ec740b76c2d','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',6,'0d08bc439672ea03','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',7,'ee9dc38d19e8b7ac','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',8,'997fcfaa3d56d834','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',9,'5171b8653c11c59b','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',10,'6d1001ebb1864228','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',11,'d643a293370c0968','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',12,'93fa5c85a4d91aa2','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('rzspuw4z',13,'fac83fb3211f6cc4','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',1,'f12c93ceed3d0ec7','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',2,'3a5e8128f94df3c2','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',3,'c947f72a8c8d3d66','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',4,'8210355a331c62ef','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',5,'0b051ec740b76c2d','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',6,'0d08bc439672ea03','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',7,'ee9dc38d19e8b7ac','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',8,'997fcfaa3d56d834','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',9,'5171b8653c11c59b','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',10,'6d1001ebb1864228','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',11,'d643a293370c0968','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',12,'93fa5c85a4d91aa2','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('wrxb7p7d',13,'fac83fb3211f6cc4','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',1,'f12c93ceed3d0ec7','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',2,'3a5e8128f94df3c2','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',3,'c947f72a8c8d3d66','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',4,'8210355a331c62ef','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',5,'0b051ec740b76c2d','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',6,'0d08bc439672ea03','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',7,'ee9dc38d19e8b7ac','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',8,'997fcfaa3d56d834','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',9,'5171b8653c11c59b','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',10,'6d1001ebb1864228','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',11,'d643a293370c0968','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',12,'93fa5c85a4d91aa2','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('us8q9g47',13,'fac83fb3211f6cc4','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('2zrrw93v',1,'f12c93ceed3d0ec7','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('2zrrw93v',2,'3a5e8128f94df3c2','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('7h3n9kvr',1,'f12c93ceed3d0ec7','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('7h3n9kvr',2,'3a5e8128f94df3c2','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('7h3n9kvr',3,'c947f72a8c8d3d66','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('7h3n9kvr',4,'8210355a331c62ef','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('7h3n9kvr',5,'0b051ec740b76c2d','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('9s73sfhm',1,'f12c93ceed3d0ec7','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('9s73sfhm',2,'3a5e8128f94df3c2','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('9s73sfhm',3,'c947f72a8c8d3d66','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('9s73sfhm',4,NULL,'Nightjar','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('9s73sfhm',5,NULL,'Hoopoe','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('9s73sfhm',6,NULL,'Bobolink','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('9s73sfhm',7,NULL,'Dunlin','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('9s73sfhm',8,NULL,'Sandpiper','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('9s73sfhm',9,NULL,'Lapwing','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('pxhz3zpv',1,'f12c93ceed3d0ec7','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('pxhz3zpv',2,'3a5e8128f94df3c2','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('pxhz3zpv',3,NULL,'Swift','player',2,NULL,0,NULL,1.89400766007040596006e+09,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('pxhz3zpv',4,NULL,'Puffin','player',3,NULL,0,NULL,1.89400767072517561915e+09,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('pxhz3zpv',5,NULL,'Godwit','player',4,NULL,0,NULL,1.89400745772203230859e+09,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('pxhz3zpv',6,NULL,'Kiwi','player',5,NULL,0,NULL,1.89400767267117166522e+09,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('pxhz3zpv',7,NULL,'Teal','player',6,NULL,0,NULL,1.89400710237641191485e+09,0,NULL,NULL,0,0,'bot',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ueefc437',1,'f12c93ceed3d0ec7','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ueefc437',2,'3a5e8128f94df3c2','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ueefc437',3,'c947f72a8c8d3d66','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ueefc437',4,'8210355a331c62ef','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ueefc437',5,'0b051ec740b76c2d','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('ueefc437',6,'fac83fb3211f6cc4','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6raph7k5',1,NULL,'Ann','player',0,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6raph7k5',2,NULL,'Bob','player',1,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6raph7k5',3,NULL,'Cy','player',2,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6raph7k5',4,NULL,'Dee','player',3,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6raph7k5',5,NULL,'Eve','player',4,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6raph7k5',6,NULL,'Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6raph7k5',7,NULL,'Gus','player',6,1894179907.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6raph7k5',8,NULL,'Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6raph7k5',9,NULL,'Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('6raph7k5',10,NULL,'Jo','player',9,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vmkqujqv',1,'1706ee48abc1c756','Ann','player',0,1894180001.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vmkqujqv',2,NULL,'Bob','player',1,1894179982.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vmkqujqv',3,NULL,'Cy','player',2,1894179982.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vmkqujqv',4,NULL,'Dee','player',3,1894180001.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vmkqujqv',5,NULL,'Eve','player',4,1894179982.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vmkqujqv',6,NULL,'Marco','player',5,1894179982.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('vmkqujqv',7,NULL,'Marcy','player',6,1894179982.1,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('j9ztegr2',1,NULL,'Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('j9ztegr2',2,NULL,'Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('j9ztegr2',3,NULL,'Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('j9ztegr2',4,NULL,'Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('j9ztegr2',5,NULL,'Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
INSERT INTO "members" VALUES('j9ztegr2',6,NULL,'Fay','player',5,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'forum_name',NULL,0,0,NULL);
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
INSERT INTO "messages_in" VALUES('j9ztegr2',8,'8','Eve','pass',1894007287.1,1894007292.1,NULL,'[]');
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
INSERT INTO "messages_out" VALUES('j9ztegr2',20,'answer','Bob',NULL,NULL,'By messages: Night 1','00092a11ad5f08f45962','[b]Night 1:[/b] You will kill Cy tonight.

[size=85]Daystart ref 00092a11ad5f08f45962[/size]',1894007287.1,0.0);
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('jpdf5kfc','6d1001ebb1864228','Watch the quiet ones.');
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
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000001013b41b2','efbd032a46b4d3b1','phase','A game','Day 1 begins.','/',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000002ca7c870e','f12c93ceed3d0ec7','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/7u8fg275',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000003135137d3','3a5e8128f94df3c2','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/7u8fg275',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000446985fb0','c947f72a8c8d3d66','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/7u8fg275',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000005e6429e8d','8210355a331c62ef','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/7u8fg275',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000006bfb13dbd','0b051ec740b76c2d','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/7u8fg275',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000077e9ca56a','c413f3355f883a29','phase','Near a draw','Pregame has begun.','/games/7u8fg275',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000008720b719e','f12c93ceed3d0ec7','phase','Near a draw','Day 1 has begun.','/games/7u8fg275',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000009adc457d5','3a5e8128f94df3c2','phase','Near a draw','Day 1 has begun.','/games/7u8fg275',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000a973f30cc','c947f72a8c8d3d66','phase','Near a draw','Day 1 has begun.','/games/7u8fg275',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000b0b9c8e56','8210355a331c62ef','phase','Near a draw','Day 1 has begun.','/games/7u8fg275',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000cf828f7cf','0b051ec740b76c2d','phase','Near a draw','Day 1 has begun.','/games/7u8fg275',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000d089c7045','c413f3355f883a29','phase','Near a draw','Day 1 has begun.','/games/7u8fg275',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000e2f2cf7e8','f12c93ceed3d0ec7','strike','Near a draw','You have a strike for not confirming your role.','/games/7u8fg275',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000fa55b4cb7','3a5e8128f94df3c2','strike','Near a draw','You have a strike for not confirming your role.','/games/7u8fg275',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000010b7ad0493','c947f72a8c8d3d66','strike','Near a draw','You have a strike for not confirming your role.','/games/7u8fg275',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000011949f4481','8210355a331c62ef','strike','Near a draw','You have a strike for not confirming your role.','/games/7u8fg275',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000012cd8d9d7b','0b051ec740b76c2d','strike','Near a draw','You have a strike for not confirming your role.','/games/7u8fg275',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000013c6c93444','f12c93ceed3d0ec7','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/7u8fg275',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000014f9840793','3a5e8128f94df3c2','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/7u8fg275',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000015923787b8','c947f72a8c8d3d66','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/7u8fg275',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001637c545cd','8210355a331c62ef','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/7u8fg275',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001740b4ca0e','0b051ec740b76c2d','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/7u8fg275',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000018223f2105','c413f3355f883a29','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/7u8fg275',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000192f4e8dba','f12c93ceed3d0ec7','strike','Near a draw','You have a strike for not voting.','/games/7u8fg275',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001acac021f6','3a5e8128f94df3c2','strike','Near a draw','You have a strike for not voting.','/games/7u8fg275',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001bc51f2977','c947f72a8c8d3d66','strike','Near a draw','You have a strike for not voting.','/games/7u8fg275',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001c0efa5512','8210355a331c62ef','strike','Near a draw','You have a strike for not voting.','/games/7u8fg275',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001d28bbdd4d','0b051ec740b76c2d','strike','Near a draw','You have a strike for not voting.','/games/7u8fg275',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001e70e85dfe','f12c93ceed3d0ec7','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/7u8fg275',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001fb3669c00','3a5e8128f94df3c2','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/7u8fg275',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000203ac07b85','c947f72a8c8d3d66','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/7u8fg275',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000021327d4dbe','8210355a331c62ef','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/7u8fg275',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000022a1a8525c','0b051ec740b76c2d','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/7u8fg275',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000023aa51ea61','c413f3355f883a29','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/7u8fg275',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002479163b11','f12c93ceed3d0ec7','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000025af95aa3f','3a5e8128f94df3c2','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000262b7a2dad','c947f72a8c8d3d66','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002787d7ef40','8210355a331c62ef','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000028528862e5','0b051ec740b76c2d','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000291953fd84','0d08bc439672ea03','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002a57928fa4','ee9dc38d19e8b7ac','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002bb7944081','997fcfaa3d56d834','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002cc8b45903','5171b8653c11c59b','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002d99aee586','6d1001ebb1864228','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002ecb49ae09','d643a293370c0968','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002fa4252046','93fa5c85a4d91aa2','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000030df27ecd0','fac83fb3211f6cc4','role','By day','Your role is ready. Read it, and confirm that you have.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000314278287c','c413f3355f883a29','phase','By day','Pregame has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003246203636','f12c93ceed3d0ec7','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000331f156455','3a5e8128f94df3c2','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003458477920','c947f72a8c8d3d66','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000350355e334','8210355a331c62ef','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000036b6e51841','0b051ec740b76c2d','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000373de4e8b1','0d08bc439672ea03','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000381e41a157','ee9dc38d19e8b7ac','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000393291fbdb','997fcfaa3d56d834','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003a561362bb','5171b8653c11c59b','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003b7b42dd9a','6d1001ebb1864228','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003cc19506d5','d643a293370c0968','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003dc449117c','93fa5c85a4d91aa2','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003e981dd853','fac83fb3211f6cc4','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003f67d1738f','c413f3355f883a29','phase','By day','Day 1 has begun; Max is confirmed as an Innocent Child.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004014066e49','f12c93ceed3d0ec7','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000412bb195c7','3a5e8128f94df3c2','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000042ca0c11f8','c947f72a8c8d3d66','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004365353958','8210355a331c62ef','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000044c2d177c8','0b051ec740b76c2d','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000459b0bd2ee','0d08bc439672ea03','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000046fcd9b24c','ee9dc38d19e8b7ac','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000472cc45476','997fcfaa3d56d834','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000048febb4c33','5171b8653c11c59b','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004985c892b1','6d1001ebb1864228','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ab781a3d1','d643a293370c0968','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004b89c8a587','93fa5c85a4d91aa2','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ce499499d','fac83fb3211f6cc4','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004d5fa26318','c413f3355f883a29','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004e6f4930b3','f12c93ceed3d0ec7','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004f80aac5a4','3a5e8128f94df3c2','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000050b9fe8dd3','c947f72a8c8d3d66','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000051d59f567d','8210355a331c62ef','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000052cb880179','0b051ec740b76c2d','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000053b1ed898d','0d08bc439672ea03','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000054e2609899','ee9dc38d19e8b7ac','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000055b95ebf1a','997fcfaa3d56d834','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000056b37edc58','5171b8653c11c59b','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000572793cf61','6d1001ebb1864228','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000058fbd56b0d','d643a293370c0968','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000596ce40071','93fa5c85a4d91aa2','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005abb58fa23','fac83fb3211f6cc4','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005b4678e596','c413f3355f883a29','phase','By day','Ann (Vanilla Townie) was killed; Day 2 has begun.','/games/jpdf5kfc',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005cb3b22ba6','3a5e8128f94df3c2','mention','By day','Jo mentioned you.','/games/jpdf5kfc/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005d3590b543','f12c93ceed3d0ec7','role','Over','Your role is ready. Read it, and confirm that you have.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005e333cfca5','3a5e8128f94df3c2','role','Over','Your role is ready. Read it, and confirm that you have.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005f8530b805','c947f72a8c8d3d66','role','Over','Your role is ready. Read it, and confirm that you have.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006087ae47a9','8210355a331c62ef','role','Over','Your role is ready. Read it, and confirm that you have.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000061a210309b','0b051ec740b76c2d','role','Over','Your role is ready. Read it, and confirm that you have.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000062679d8ad3','c413f3355f883a29','phase','Over','Pregame has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000063db2e949a','f12c93ceed3d0ec7','phase','Over','Night 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000064263cf1cf','3a5e8128f94df3c2','phase','Over','Night 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006561e71871','c947f72a8c8d3d66','phase','Over','Night 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000664f7dda7e','8210355a331c62ef','phase','Over','Night 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000670bfece21','0b051ec740b76c2d','phase','Over','Night 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006810ba5c3d','c413f3355f883a29','phase','Over','Night 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000699eb765bf','f12c93ceed3d0ec7','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006adca5f82a','3a5e8128f94df3c2','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006bba6587f7','c947f72a8c8d3d66','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006c1dd623c6','8210355a331c62ef','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006daa581fa6','0b051ec740b76c2d','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006edd10210d','c413f3355f883a29','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006fa7ead708','f12c93ceed3d0ec7','phase','Over','Cy (Hacker) was banned; the Users win.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000705a9060ac','3a5e8128f94df3c2','phase','Over','Cy (Hacker) was banned; the Users win.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000071e581aefe','c947f72a8c8d3d66','phase','Over','Cy (Hacker) was banned; the Users win.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000727d8c2538','8210355a331c62ef','phase','Over','Cy (Hacker) was banned; the Users win.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000733cd650af','0b051ec740b76c2d','phase','Over','Cy (Hacker) was banned; the Users win.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000074c0d56780','c413f3355f883a29','phase','Over','Cy (Hacker) was banned; the Users win.','/games/wk3dvx54',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000752bffa85c','f12c93ceed3d0ec7','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000076e8c41d47','3a5e8128f94df3c2','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000077a685d269','c947f72a8c8d3d66','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000078498d27de','8210355a331c62ef','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000079fee4b3e1','0b051ec740b76c2d','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007a99cf20b3','0d08bc439672ea03','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007bd595cca5','ee9dc38d19e8b7ac','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007c6d28ddfd','997fcfaa3d56d834','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007d5f4fd3e5','5171b8653c11c59b','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007e46304d77','6d1001ebb1864228','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007f288d1e8d','d643a293370c0968','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000804ec860a8','93fa5c85a4d91aa2','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000081f410fb0a','fac83fb3211f6cc4','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000825f7434bf','c413f3355f883a29','phase','After a modkill','Pregame has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008393b42114','f12c93ceed3d0ec7','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000084ee913c58','3a5e8128f94df3c2','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000085035edb89','c947f72a8c8d3d66','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008688ed7481','8210355a331c62ef','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000087b6680bed','0b051ec740b76c2d','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000088a30a3c9b','0d08bc439672ea03','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008928f4e6ec','ee9dc38d19e8b7ac','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008ae452c915','997fcfaa3d56d834','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008b476e0bf1','5171b8653c11c59b','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008cab6473e3','6d1001ebb1864228','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008de22736aa','d643a293370c0968','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008e15daebf3','93fa5c85a4d91aa2','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008fd75546d8','fac83fb3211f6cc4','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009022ad5462','c413f3355f883a29','phase','After a modkill','Night 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000091b930f44b','f12c93ceed3d0ec7','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000926d9a6c2c','3a5e8128f94df3c2','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009346f3c8c7','c947f72a8c8d3d66','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000094ac8b66ef','8210355a331c62ef','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009558ded83e','0b051ec740b76c2d','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000096abe38bb2','0d08bc439672ea03','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009752202388','ee9dc38d19e8b7ac','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000098aeb5b370','997fcfaa3d56d834','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000993983a761','5171b8653c11c59b','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009a1f323eec','6d1001ebb1864228','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009baee00825','d643a293370c0968','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009cb55731cb','93fa5c85a4d91aa2','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009de7cc3f82','fac83fb3211f6cc4','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009ee3a538c6','c413f3355f883a29','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009f5a491d04','f12c93ceed3d0ec7','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a002c3f894','3a5e8128f94df3c2','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a1d64492ed','c947f72a8c8d3d66','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a2256db806','8210355a331c62ef','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a37cea7f2d','0b051ec740b76c2d','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a49900f695','0d08bc439672ea03','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a58305725b','ee9dc38d19e8b7ac','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a6e4bdb8ba','997fcfaa3d56d834','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a76502447a','5171b8653c11c59b','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a88d070ba0','6d1001ebb1864228','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a933ea840a','d643a293370c0968','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aa2b133934','93fa5c85a4d91aa2','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ab82008146','fac83fb3211f6cc4','host','After a modkill','Lou (User) was modkilled.','/games/rzspuw4z',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aca2c168b8','f12c93ceed3d0ec7','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ada592b1c4','3a5e8128f94df3c2','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ae4a889259','c947f72a8c8d3d66','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000afc6be06ee','8210355a331c62ef','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b00c08b8dc','0b051ec740b76c2d','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b175f4daad','0d08bc439672ea03','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b2ad5b6ed7','ee9dc38d19e8b7ac','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b3f0a40798','997fcfaa3d56d834','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b4b382431d','5171b8653c11c59b','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b5b479c134','6d1001ebb1864228','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b6f116ed9b','d643a293370c0968','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b7c3187f16','93fa5c85a4d91aa2','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b8d703712a','fac83fb3211f6cc4','role','A game','Your role is ready. Read it, and confirm that you have.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b95d9c19d3','c413f3355f883a29','phase','A game','Pregame has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bad3c24d17','f12c93ceed3d0ec7','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bb7876ece9','3a5e8128f94df3c2','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bc800dc3e5','c947f72a8c8d3d66','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bdd71ce32a','8210355a331c62ef','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000be49da8e43','0b051ec740b76c2d','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bf14de5f6f','0d08bc439672ea03','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c0c89e1c49','ee9dc38d19e8b7ac','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c1ecef5dfc','997fcfaa3d56d834','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c2f166318f','5171b8653c11c59b','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c3c6629e37','6d1001ebb1864228','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c414eb6ab1','d643a293370c0968','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c5cb97edea','93fa5c85a4d91aa2','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c6cec8c50c','fac83fb3211f6cc4','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c78b9086d4','c413f3355f883a29','phase','A game','Day 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c8831da4b9','f12c93ceed3d0ec7','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c9cc97a871','3a5e8128f94df3c2','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ca3b67e62a','c947f72a8c8d3d66','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cb8c92e9c1','8210355a331c62ef','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cc537c3177','0b051ec740b76c2d','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cd869a76c1','0d08bc439672ea03','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ceb63c2ced','ee9dc38d19e8b7ac','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000cfc83c1287','997fcfaa3d56d834','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d0c81ee039','5171b8653c11c59b','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d1efa1616b','6d1001ebb1864228','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d21f4c46e7','d643a293370c0968','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d39095bf7f','93fa5c85a4d91aa2','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d4592c8e34','fac83fb3211f6cc4','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d55ecb01f3','c413f3355f883a29','phase','A game','Max (Vanilla Townie) was eliminated; Night 1 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d674e40191','f12c93ceed3d0ec7','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d7a44958c8','3a5e8128f94df3c2','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d81284190c','c947f72a8c8d3d66','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000d9c416cae8','8210355a331c62ef','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000da57937dab','0b051ec740b76c2d','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000dbfd9907d4','0d08bc439672ea03','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000dcd71899d3','ee9dc38d19e8b7ac','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000dd53176140','997fcfaa3d56d834','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000de127e92ce','5171b8653c11c59b','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000dffaf49ccc','6d1001ebb1864228','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e07129117a','d643a293370c0968','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e119901d0b','93fa5c85a4d91aa2','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e20872f0c7','fac83fb3211f6cc4','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e3dea23863','c413f3355f883a29','phase','A game','Bob (Cop) was killed; Eve (Doctor Enabler) was killed; Max is alive again; Day 2 has begun.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e49f7ddd8b','f12c93ceed3d0ec7','role','A game','Your card has changed. You are a Cop. You are on the side of the Town. - Investigate. Each night you may investigate another player. You learn whether they read as Town or Antitown. If it fails for any reason, you get No Result. You win when every threat is gone, and one of the Town still lives.','/games/wrxb7p7d',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e59bbee187','f12c93ceed3d0ec7','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e6c247e7dd','3a5e8128f94df3c2','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e7acad168d','c947f72a8c8d3d66','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e8e96f3d0d','8210355a331c62ef','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000e9e7fd6876','0b051ec740b76c2d','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000eaac0a6a4f','0d08bc439672ea03','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000eb8d10c5fd','ee9dc38d19e8b7ac','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ec6a8e3a1d','997fcfaa3d56d834','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000edbe28ef14','5171b8653c11c59b','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ee5899c2c1','6d1001ebb1864228','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000efc4d9052f','d643a293370c0968','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f06c239c9b','93fa5c85a4d91aa2','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f161978c02','fac83fb3211f6cc4','role','A game','Your role is ready. Read it, and confirm that you have.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f218bfcc33','c413f3355f883a29','phase','A game','Pregame has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f320422a2c','f12c93ceed3d0ec7','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f4134307e9','3a5e8128f94df3c2','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f5069ca989','c947f72a8c8d3d66','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f650cd3423','8210355a331c62ef','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f7a24497ca','0b051ec740b76c2d','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f8e8c2af0f','0d08bc439672ea03','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000f920e06a4b','ee9dc38d19e8b7ac','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000faf92faabb','997fcfaa3d56d834','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fbd0094e28','5171b8653c11c59b','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fc45ed48f4','6d1001ebb1864228','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fd645c1326','d643a293370c0968','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000fed1643f42','93fa5c85a4d91aa2','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ff2b23e582','fac83fb3211f6cc4','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000100c8803f1c','c413f3355f883a29','phase','A game','Day 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001015140dde1','f12c93ceed3d0ec7','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000102ff1eaacc','3a5e8128f94df3c2','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010341c10709','c947f72a8c8d3d66','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000104e4ceff4c','8210355a331c62ef','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000105b79a3e65','0b051ec740b76c2d','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010609ba897b','0d08bc439672ea03','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010712876613','ee9dc38d19e8b7ac','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001083e32a26f','997fcfaa3d56d834','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000109b982d2b7','5171b8653c11c59b','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010a79ae040c','6d1001ebb1864228','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010b073a07e1','d643a293370c0968','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010c88941706','93fa5c85a4d91aa2','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010dd3f9ef53','fac83fb3211f6cc4','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010e972fd117','c413f3355f883a29','phase','A game','Nobody was eliminated; Night 1 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000010fa6707419','f12c93ceed3d0ec7','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001101a8cc0f6','3a5e8128f94df3c2','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001113b445407','c947f72a8c8d3d66','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000112474974ab','8210355a331c62ef','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001135deff7e5','0b051ec740b76c2d','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001144e09a859','0d08bc439672ea03','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000115035d05e2','ee9dc38d19e8b7ac','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001167a5037da','997fcfaa3d56d834','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011756d2de09','5171b8653c11c59b','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011894a67055','6d1001ebb1864228','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001193afb5654','d643a293370c0968','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011ad3d90188','93fa5c85a4d91aa2','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011b86797c51','fac83fb3211f6cc4','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011cd5170a4f','c413f3355f883a29','phase','A game','Nobody was killed; Day 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011d6760e3bd','93fa5c85a4d91aa2','role','A game','Your card has changed. You are a Cultist. You are on the side of the Cult. - You have no night action. By day you talk and vote, as everyone does. - Partner: Bob. You may talk together in private at night. You win when the Cult are more than half of the living, or when nothing can stop that.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011e0f3a38fd','f12c93ceed3d0ec7','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000011f571ffe52','3a5e8128f94df3c2','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001201fecebf5','c947f72a8c8d3d66','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001212d9144da','8210355a331c62ef','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012214bbc074','0b051ec740b76c2d','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001237118fb0e','0d08bc439672ea03','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000124fec9fef0','ee9dc38d19e8b7ac','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001258596b6a6','997fcfaa3d56d834','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001262b2a3614','5171b8653c11c59b','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012791c874a3','6d1001ebb1864228','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001284af7a916','d643a293370c0968','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000129f068fb56','93fa5c85a4d91aa2','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012a91e43a9c','fac83fb3211f6cc4','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012b8e8ea5eb','c413f3355f883a29','phase','A game','Nobody was eliminated; Night 2 has begun.','/games/us8q9g47',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012c22a8449f','f12c93ceed3d0ec7','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/7h3n9kvr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012df27ce070','3a5e8128f94df3c2','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/7h3n9kvr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012e371b6f29','c947f72a8c8d3d66','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/7h3n9kvr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000012fb180ecaa','8210355a331c62ef','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/7h3n9kvr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001302fa518f3','0b051ec740b76c2d','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/7h3n9kvr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013194dd84b7','c413f3355f883a29','phase','Pregame','Pregame has begun.','/games/7h3n9kvr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000132ebb7ff57','f12c93ceed3d0ec7','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/9s73sfhm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000133cfd5855c','3a5e8128f94df3c2','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/9s73sfhm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001346bab30fc','c947f72a8c8d3d66','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/9s73sfhm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000135fb7e6643','c413f3355f883a29','phase','At night, with bots','Pregame has begun.','/games/9s73sfhm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000136ac80e77d','f12c93ceed3d0ec7','phase','At night, with bots','Night 1 has begun.','/games/9s73sfhm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000137f2e5d9c2','3a5e8128f94df3c2','phase','At night, with bots','Night 1 has begun.','/games/9s73sfhm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000138cd2192b4','c947f72a8c8d3d66','phase','At night, with bots','Night 1 has begun.','/games/9s73sfhm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001398092b5e9','c413f3355f883a29','phase','At night, with bots','Night 1 has begun.','/games/9s73sfhm',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013ab96f5c84','f12c93ceed3d0ec7','role','By day, with bots','Your role is ready. Read it, and confirm that you have.','/games/pxhz3zpv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013bfd233b24','3a5e8128f94df3c2','role','By day, with bots','Your role is ready. Read it, and confirm that you have.','/games/pxhz3zpv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013cc68ed0cc','c413f3355f883a29','phase','By day, with bots','Pregame has begun.','/games/pxhz3zpv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013d7cc4c25f','f12c93ceed3d0ec7','phase','By day, with bots','Day 1 has begun.','/games/pxhz3zpv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013e4b0396cf','3a5e8128f94df3c2','phase','By day, with bots','Day 1 has begun.','/games/pxhz3zpv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000013fdf34f2c6','c413f3355f883a29','phase','By day, with bots','Day 1 has begun.','/games/pxhz3zpv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001408e6cc83b','f12c93ceed3d0ec7','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000141c101f6c5','3a5e8128f94df3c2','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000142239fc1b1','c947f72a8c8d3d66','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000014346f0de15','8210355a331c62ef','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000144bbe09a42','0b051ec740b76c2d','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000014568bc852c','c413f3355f883a29','phase','Paused','Pregame has begun.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000001469d33a0f3','3a5e8128f94df3c2','seat','Paused','Your seat has gone to Max.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000147f4dfe83f','fac83fb3211f6cc4','role','Paused','You take over from Bob. Your role is ready.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000148f87ff99d','f12c93ceed3d0ec7','host','Paused','The host paused the game.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000149e657c729','fac83fb3211f6cc4','host','Paused','The host paused the game.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000014a1e14d990','c947f72a8c8d3d66','host','Paused','The host paused the game.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000014be6c66f73','8210355a331c62ef','host','Paused','The host paused the game.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000014c4bdc79db','0b051ec740b76c2d','host','Paused','The host paused the game.','/games/ueefc437',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6dd4c2bf0000000000014d38fe4109','c413f3355f883a29','phase','Taken over','Gus (Vanilla Townie) was eliminated; Night 2 has begun.','/games/6raph7k5',1894007107.1,0);
INSERT INTO "notices" VALUES('1a48dd7a67695b0000000000014eaec65e08','c413f3355f883a29','phase','By site','Pregame has begun.','/games/vmkqujqv',1894007161.1,0);
INSERT INTO "notices" VALUES('1a48dd7f4b1bed0000000000014f4ffdb68a','c413f3355f883a29','phase','By site','Day 1 has begun.','/games/vmkqujqv',1894007182.1,0);
INSERT INTO "notices" VALUES('1a48dd83b798eb000000000001506dcb2c70','c413f3355f883a29','host','By site','Zed has voted, and has no seat. The vote does not count. If that is a player''s new name, add it as a reserve and replace them with it.','/games/vmkqujqv/thread',1894007201.1,0);
INSERT INTO "notices" VALUES('1a48dd83b798eb00000000000151904541d8','c413f3355f883a29','host','By site','A vote by Dee is in doubt: "Marc" could mean Marco or Marcy.','/games/vmkqujqv/thread',1894007201.1,0);
INSERT INTO "notices" VALUES('1a48dd8a7821cd0000000000015202ee6e35','c413f3355f883a29','phase','By messages','Pregame has begun.','/games/j9ztegr2',1894007230.1,0);
INSERT INTO "notices" VALUES('1a48dd8f5bd45f000000000001531ab2799b','c413f3355f883a29','phase','By messages','Day 1 has begun.','/games/j9ztegr2',1894007251.1,0);
INSERT INTO "notices" VALUES('1a48dd93511bc900000000000154e084f3fd','c413f3355f883a29','phase','By messages','Nobody was eliminated; Night 1 has begun.','/games/j9ztegr2',1894007268.1,0);
INSERT INTO "notices" VALUES('1a48dd98e79eb900000000000155d82930c3','1706ee48abc1c756','host','By site','The host extended the deadline by 1 minute, to Tuesday 8 January, 07:20 UTC.','/games/vmkqujqv',1894007292.1,0);
CREATE TABLE operator_links (
	hash TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "operator_links" VALUES('37f45ef35cf56a94a54e8449e107b91b574bde895ddb0b05bf00429b4958188e',1894093200.0);
CREATE TABLE operators (
	account_id TEXT NOT NULL, 
	PRIMARY KEY (account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "operators" VALUES('efbd032a46b4d3b1');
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
INSERT INTO "outbox" VALUES('1a48dd26542ca000000000000000fc37cf47','push','b93307aeab1c0c1d0fc722bed795428b68f8bec77ca75235f84feed6bc3dd0f2','A game','Day 1 begins.','/',NULL,0,1894006800.0);
CREATE TABLE plans (
	game_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "plans" VALUES('7u8fg275','{"setup":"mountainous","title":"Near a draw","setup_file":null,"roles":null,"options":{"mafia":1,"stalemate":4,"compulsory_votes":true},"pot":0,"size":null,"private":false,"day_seconds":100,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('jpdf5kfc','{"setup":"c9pp","title":"By day","setup_file":null,"roles":null,"options":{},"pot":1300,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('wk3dvx54','{"setup":"cb","title":"Over","setup_file":null,"roles":null,"options":{},"pot":500,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('rzspuw4z','{"setup":"cb","title":"After a modkill","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('wrxb7p7d','{"setup":"","title":"A game","setup_file":null,"roles":"Backup Cop\nCop\nNeighborizer\n1-Shot Paranoid Gun Owner\nDoctor Enabler\n1-Shot Bulletproof\nDouble Voter\nMafia Goon\nMafia Goon\nVanilla Townie\nVanilla Townie\nVanilla Townie\nVanilla Townie","options":{"tie":"lot","deadline":"plurality"},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":true,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('us8q9g47','{"setup":"","title":"A game","setup_file":null,"roles":"Bus Driver\nCult Leader\nMafia Poisoner\nRedirector\nCop\nJester\nLover\nLover\nSurvivor\nVanilla Townie\nVanilla Townie\nVanilla Townie\nVanilla Townie","options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('2zrrw93v','{"setup":"cb","title":"Sign-ups","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":true,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('7h3n9kvr','{"setup":"cb","title":"Pregame","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('9s73sfhm','{"setup":"cb","title":"At night, with bots","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('pxhz3zpv','{"setup":"c9","title":"By day, with bots","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('ueefc437','{"setup":"cb","title":"Paused","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":null,"thread":null,"signup_thread":null,"thread_a_day":false,"players":null,"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('6raph7k5','{"setup":"c9pp","title":"Taken over","setup_file":null,"roles":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":80000,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":"ours","thread":"http://127.0.0.1:44587/forum/viewtopic.php?t=8","signup_thread":null,"thread_a_day":false,"players":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo"],"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":true,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('vmkqujqv','{"setup":"mountainous","title":"By site","setup_file":null,"roles":null,"options":{"mafia":1},"pot":0,"size":null,"private":false,"day_seconds":80000,"night_seconds":4000,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":"ours","thread":"http://127.0.0.1:44587/forum/viewtopic.php?t=9","signup_thread":null,"thread_a_day":false,"players":["Ann","Bob","Cy","Dee","Eve","Marco","Marcy"],"secrets":"site","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
INSERT INTO "plans" VALUES('j9ztegr2','{"setup":"","title":"By messages","setup_file":null,"roles":"Bus Driver\nMafia Goon\nVanilla Townie\nVanilla Townie\nVanilla Townie\nVanilla Townie","options":{},"pot":0,"size":null,"private":false,"day_seconds":8000,"night_seconds":4000,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"pause_seconds":null,"venue":"ours","thread":"http://127.0.0.1:44587/forum/viewtopic.php?t=10","signup_thread":null,"thread_a_day":false,"players":["Ann","Bob","Cy","Dee","Eve","Fay"],"secrets":"messages","vote_words":[],"unvote_words":[],"plain_votes":false,"coloured_votes":false,"count_seconds":null,"informed":false,"review_seconds":null,"opening":null,"flavour":{},"twilight_seconds":null,"pregame_talk":false,"last_post":false,"spectator_chat":false,"post_cap":null,"post_minimum":null,"anonymous":false}');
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
INSERT INTO "posts" VALUES('7u8fg275','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 8ef104e198efd09b2abe8f726bcdc8ffcd2ed547ddb50ac5428f8827cf02ad03.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 8ef104e198efd09b2abe8f726bcdc8ffcd2ed547ddb50ac5428f8827cf02ad03.</p>');
INSERT INTO "posts" VALUES('7u8fg275','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('7u8fg275','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('7u8fg275','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('7u8fg275','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('jpdf5kfc','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash dc0b12f0e6c4304db0b31845b946e34dfff6551793bf127a8de19078ce414f44.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash dc0b12f0e6c4304db0b31845b946e34dfff6551793bf127a8de19078ce414f44.</p>');
INSERT INTO "posts" VALUES('jpdf5kfc','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('jpdf5kfc','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('jpdf5kfc','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Max is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Max is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('jpdf5kfc','thread',5,'Jo','move','Day 1',1894007100.0,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span></p>');
INSERT INTO "posts" VALUES('jpdf5kfc','thread',6,'Jo','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('jpdf5kfc','thread',7,'Jo','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('jpdf5kfc','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('jpdf5kfc','mafia',1,'Bob','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('jpdf5kfc','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('jpdf5kfc','graveyard',1,'Ann','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('jpdf5kfc','thread',10,'Bob','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('jpdf5kfc','thread',11,'Jo','post','Day 2',1894007100.0,'I don''t trust @Bob.

**Vote: Bob**','<p>I don''t trust <span class="mention">@Bob</span>.</p>
<p><strong class="vote">Vote: Bob</strong></p>');
INSERT INTO "posts" VALUES('jpdf5kfc','thread',12,'Daystart','news','Day 2',1894007100.0,'Ivy is away until 09 January, 09:05 UTC.','<p>Ivy is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('wk3dvx54','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 0230db5660d0419b20f386cf02e0affec9f07f5f7555c37148c878d56d4ae4f1.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 0230db5660d0419b20f386cf02e0affec9f07f5f7555c37148c878d56d4ae4f1.</p>');
INSERT INTO "posts" VALUES('wk3dvx54','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('wk3dvx54','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('wk3dvx54','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Eve was attacked in the night, and was saved.

Day 1 begins
============

5 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<p>Eve was attacked in the night, and was saved.</p>
<h3>Day 1 begins</h3>
<p>5 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('wk3dvx54','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('wk3dvx54','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('wk3dvx54','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('wk3dvx54','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('wk3dvx54','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('wk3dvx54','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Cy (4): Ann, Bob, Dee, Eve
- Eve (1): Cy

Cy is banned with 4 of 5 possible votes.

Cy was a Hacker.

The Users win
=============

None of their enemies is left alive.

Congratulations to Ann, Bob, Dee and Eve.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Cy</strong> (4): Ann, Bob, Dee, Eve</li><li><strong>Eve</strong> (1): Cy</li></ul>
<p>Cy is banned with 4 of 5 possible votes.</p>
<p><strong>Cy</strong> was a Hacker.</p>
<h3>The Users win</h3>
<p>None of their enemies is left alive.</p>
<p>Congratulations to Ann, Bob, Dee and Eve.</p>');
INSERT INTO "posts" VALUES('rzspuw4z','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 39b796fa0232670a52aadfe10a7a18ae0a5606e646af46f074a7ba7185b6624c.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 39b796fa0232670a52aadfe10a7a18ae0a5606e646af46f074a7ba7185b6624c.</p>');
INSERT INTO "posts" VALUES('rzspuw4z','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('rzspuw4z','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('rzspuw4z','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('rzspuw4z','thread',5,'Max','move','Day 1',1894007100.0,'[b]Vote: Lou[/b]','<p><span class="vote">Vote: Lou</span></p>');
INSERT INTO "posts" VALUES('rzspuw4z','thread',6,'Daystart','news','Day 1',1894007100.0,'Lou was modkilled. They were a User.','<p><strong>Lou</strong> was modkilled. They were a User.</p>');
INSERT INTO "posts" VALUES('wrxb7p7d','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for Closed setup, hosted by Hope.

The deal will follow from a secret seed with the hash 7f914953ba9b74f883f73cb4e4ceda0df8401c612ff0b419108c9e17033d47f1.','<p>Sign-ups are open for Closed setup, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 7f914953ba9b74f883f73cb4e4ceda0df8401c612ff0b419108c9e17033d47f1.</p>');
INSERT INTO "posts" VALUES('wrxb7p7d','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('wrxb7p7d','thread',3,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate at once. When the day ends the most votes decide, and a tie is drawn by lot.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate at once. When the day ends the most votes decide, and a tie is drawn by lot.</p>');
INSERT INTO "posts" VALUES('wrxb7p7d','thread',4,'Bob','move','Day 1',1894007100.0,'[b]Vote: Max[/b]','<p><span class="vote">Vote: Max</span></p>');
INSERT INTO "posts" VALUES('wrxb7p7d','thread',5,'Dee','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('wrxb7p7d','thread',6,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('wrxb7p7d','thread',7,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('us8q9g47','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for Closed setup, hosted by Hope.

The deal will follow from a secret seed with the hash 27d8c67d4853005418baeb27636736774c5c06951573a8ddef85f36bd4326889.','<p>Sign-ups are open for Closed setup, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 27d8c67d4853005418baeb27636736774c5c06951573a8ddef85f36bd4326889.</p>');
INSERT INTO "posts" VALUES('us8q9g47','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('us8q9g47','thread',3,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('us8q9g47','thread',4,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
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
INSERT INTO "posts" VALUES('us8q9g47','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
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
INSERT INTO "posts" VALUES('us8q9g47','thread',6,'Daystart','phase','Night 2',1894007100.0,'Day 2 is over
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
INSERT INTO "posts" VALUES('2zrrw93v','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash a26ffec00cd8b03f622c82ea118155ba07498e07c398d72d6d1fcfc6c91c5df4.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash a26ffec00cd8b03f622c82ea118155ba07498e07c398d72d6d1fcfc6c91c5df4.</p>');
INSERT INTO "posts" VALUES('7h3n9kvr','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 8ffd9f3352cd6a838453c63efdf90aeb1708821b555a4b62fcd4a2b93e703aa1.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 8ffd9f3352cd6a838453c63efdf90aeb1708821b555a4b62fcd4a2b93e703aa1.</p>');
INSERT INTO "posts" VALUES('7h3n9kvr','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('9s73sfhm','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash e76314ecd5bae78dd5bdb933de1bebbe448cc24a8fbbdf432277b27eff7ae8db.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash e76314ecd5bae78dd5bdb933de1bebbe448cc24a8fbbdf432277b27eff7ae8db.</p>');
INSERT INTO "posts" VALUES('9s73sfhm','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('9s73sfhm','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('pxhz3zpv','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9, hosted by Hope.

The deal will follow from a secret seed with the hash 0c7e142bfb8cee3fe556ce015334cd00796a6ce04d593df891049de166e37008.','<p>Sign-ups are open for C9, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 0c7e142bfb8cee3fe556ce015334cd00796a6ce04d593df891049de166e37008.</p>');
INSERT INTO "posts" VALUES('pxhz3zpv','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('pxhz3zpv','thread',3,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 7 alive, it takes 4 votes to eliminate.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 7 alive, it takes 4 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('pxhz3zpv','thread',4,'Ann','post','Day 1',1894007100.0,'I''m the Cop.','<p>I''m the Cop.</p>');
INSERT INTO "posts" VALUES('ueefc437','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash dcdd12255d30efe1320e198f1e4ed962824d52bc8d65e37ce1869dcb47c7f02b.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash dcdd12255d30efe1320e198f1e4ed962824d52bc8d65e37ce1869dcb47c7f02b.</p>');
INSERT INTO "posts" VALUES('ueefc437','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('ueefc437','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('ueefc437','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
INSERT INTO "posts" VALUES('6raph7k5','thread',1,'Daystart','phase',NULL,1894007100.0,'Hope has brought this game to Daystart in Day 2.','<p>Hope has brought this game to Daystart in Day 2.</p>');
INSERT INTO "posts" VALUES('6raph7k5','thread',2,'Ann','move','Day 2',1894007107.1,'[b]Vote: Gus[/b]','<p><span class="vote">Vote: Gus</span> <small><a href="http://127.0.0.1:44587/forum/viewtopic.php?p=110#p110" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('6raph7k5','thread',3,'Bob','move','Day 2',1894007107.1,'[b]Vote: Gus[/b]','<p><span class="vote">Vote: Gus</span> <small><a href="http://127.0.0.1:44587/forum/viewtopic.php?p=113#p113" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('6raph7k5','thread',4,'Cy','move','Day 2',1894007107.1,'[b]Vote: Gus[/b]','<p><span class="vote">Vote: Gus</span> <small><a href="http://127.0.0.1:44587/forum/viewtopic.php?p=116#p116" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('6raph7k5','thread',5,'Dee','move','Day 2',1894007107.1,'[b]Vote: Gus[/b]','<p><span class="vote">Vote: Gus</span> <small><a href="http://127.0.0.1:44587/forum/viewtopic.php?p=119#p119" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('6raph7k5','thread',6,'Eve','move','Day 2',1894007107.1,'[b]Vote: Gus[/b]','<p><span class="vote">Vote: Gus</span> <small><a href="http://127.0.0.1:44587/forum/viewtopic.php?p=122#p122" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('6raph7k5','thread',7,'Daystart','phase','Night 2',1894007107.1,'Day 2 is over
=============

- Gus (5): Ann, Bob, Cy, Dee, Eve

Not voting (4): Fay, Gus, Hal, Ivy

Gus is eliminated with 5 of 9 possible votes. The hammer: Eve.

Gus was a Vanilla Townie.

Night 2 begins
==============

8 are alive. Those with a night action may now give their orders.','<h3>Day 2 is over</h3>
<ul><li><strong>Gus</strong> (5): <a href="http://127.0.0.1:44587/forum/viewtopic.php?p=110#p110" rel="nofollow noreferrer">Ann</a>, <a href="http://127.0.0.1:44587/forum/viewtopic.php?p=113#p113" rel="nofollow noreferrer">Bob</a>, <a href="http://127.0.0.1:44587/forum/viewtopic.php?p=116#p116" rel="nofollow noreferrer">Cy</a>, <a href="http://127.0.0.1:44587/forum/viewtopic.php?p=119#p119" rel="nofollow noreferrer">Dee</a>, <a href="http://127.0.0.1:44587/forum/viewtopic.php?p=122#p122" rel="nofollow noreferrer">Eve</a></li></ul>
<p>Not voting (4): Fay, Gus, Hal, Ivy</p>
<p>Gus is eliminated with 5 of 9 possible votes. The hammer: Eve.</p>
<p><strong>Gus</strong> was a Vanilla Townie.</p>
<h3>Night 2 begins</h3>
<p>8 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('6raph7k5','thread',8,'Daystart','news','Night 2',1894007127.1,'The host has brought back Gus, to put the game right.

Gus is alive again.','<p>The host has brought back Gus, to put the game right.</p>
<p>Gus is alive again.</p>');
INSERT INTO "posts" VALUES('vmkqujqv','thread',1,'Daystart','news',NULL,1894007148.1,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash 99a41a03d304b73ec8c3e03094b30fff63701961021713a92c181bf544005504.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 99a41a03d304b73ec8c3e03094b30fff63701961021713a92c181bf544005504.</p>');
INSERT INTO "posts" VALUES('vmkqujqv','thread',2,'Daystart','phase','Pregame',1894007161.1,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('vmkqujqv','thread',3,'Daystart','phase','Day 1',1894007182.1,'The host closed Pregame.

Day 1 begins
============

With 7 alive, it takes 4 votes to eliminate.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 7 alive, it takes 4 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('vmkqujqv','thread',4,'Ann','move','Day 1',1894007201.1,'[b]Vote: Bob[/b]','<p><span class="vote">Vote: Bob</span> <small><a href="http://127.0.0.1:44587/forum/viewtopic.php?p=146#p146" rel="nofollow noreferrer">in the thread</a></small></p>');
INSERT INTO "posts" VALUES('vmkqujqv','thread',5,'Daystart','news','Day 1',1894007201.1,'Dee, your vote is in doubt: "Marc" could mean Marco or Marcy.

Please post it again, in bold on a line of its own, with the player''s full name. Without an answer by Monday 7 January, 11:53 UTC, it is void. The day waits for that, even past its deadline.','<p><strong>Dee</strong>, your vote is in doubt: &quot;Marc&quot; could mean Marco or Marcy.</p>
<p>Please post it again, in bold on a line of its own, with the player&#x27;s full name. Without an answer by Monday 7 January, 11:53 UTC, it is void. The day waits for that, even past its deadline.</p>');
INSERT INTO "posts" VALUES('j9ztegr2','thread',1,'Daystart','news',NULL,1894007213.1,'Sign-ups are open for Closed setup, hosted by Hope.

The deal will follow from a secret seed with the hash 56915b968d249054fd96b7d547976261709ad341701ed9c61a4434013cfd4d3d.','<p>Sign-ups are open for Closed setup, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 56915b968d249054fd96b7d547976261709ad341701ed9c61a4434013cfd4d3d.</p>');
INSERT INTO "posts" VALUES('j9ztegr2','thread',2,'Daystart','phase','Pregame',1894007230.1,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('j9ztegr2','thread',3,'Daystart','phase','Day 1',1894007251.1,'The host closed Pregame.

Day 1 begins
============

With 6 alive, it takes 4 votes to eliminate.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 6 alive, it takes 4 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('j9ztegr2','thread',4,'Daystart','phase','Night 1',1894007268.1,'Day 1 is over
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
INSERT INTO "posts" VALUES('vmkqujqv','thread',6,'Daystart','news','Day 1',1894007292.1,'The host extended the deadline by 1 minute, to Tuesday 8 January, 07:20 UTC.','<p>The host extended the deadline by 1 minute, to Tuesday 8 January, 07:20 UTC.</p>');
CREATE TABLE push_keys (
	number INTEGER NOT NULL, 
	pem TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "push_keys" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgeOVRM8RgJaOpAivS
YWwHFZEUQLi8HxnNefabksDoUp2hRANCAAT8KgoYStHmd8A5Ck2ysgwhoyPG6J+M
hetV9QsoohsNBf9HwfcHHdeIeXuucQVQXuYgwYFwPKOF2J74pzPJsaEH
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
INSERT INTO "push_subscriptions" VALUES('b93307aeab1c0c1d0fc722bed795428b68f8bec77ca75235f84feed6bc3dd0f2','https://push.example/olga','key','secret');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('6d1001ebb1864228','first','1896bac21a16f49ff5562cd20f20fb781419c40823235139007c210443678900','{"number": 11, "receipt": "Your vote is for Bob.", "phase": "Day 2"}',1894007100.0);
CREATE TABLE remarks (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "remarks" VALUES('pxhz3zpv',0,'{"channel":"thread","post":4,"seat":0,"step":1,"source":"post","statements":[{"role":"Cop","kind":"role"}],"cues":[6],"to":null,"lines":[],"doubted":[]}');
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
INSERT INTO "seat_codes" VALUES('vmkqujqv','DSV5N4NU7C','Bob','89190053b32fd5d8',1894007200.1);
CREATE TABLE setups (
	game_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "setups" VALUES('7u8fg275','name = "mountainous"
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
INSERT INTO "setups" VALUES('jpdf5kfc','name = "c9pp"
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
INSERT INTO "setups" VALUES('wk3dvx54','name = "cb"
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
INSERT INTO "setups" VALUES('rzspuw4z','name = "cb"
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
INSERT INTO "setups" VALUES('wrxb7p7d','name = "closed"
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
INSERT INTO "setups" VALUES('us8q9g47','name = "closed"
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
INSERT INTO "setups" VALUES('2zrrw93v','name = "cb"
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
INSERT INTO "setups" VALUES('7h3n9kvr','name = "cb"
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
INSERT INTO "setups" VALUES('9s73sfhm','name = "cb"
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
INSERT INTO "setups" VALUES('pxhz3zpv','name = "c9"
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
INSERT INTO "setups" VALUES('ueefc437','name = "cb"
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
INSERT INTO "setups" VALUES('6raph7k5','name = "c9pp"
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
INSERT INTO "setups" VALUES('vmkqujqv','name = "mountainous"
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
INSERT INTO "setups" VALUES('j9ztegr2','name = "closed"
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
INSERT INTO "thread_messages" VALUES('vmkqujqv',6,'0027d94a8341e0899aec','The host extended the deadline by 1 minute, to Tuesday 8 January, 07:20 UTC.

Day 1 ends on Tuesday 8 January, 07:20 UTC.

[size=85]Daystart ref 0027d94a8341e0899aec[/size]',1894007292.1,NULL,0.0,NULL);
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
INSERT INTO "thread_posts" VALUES('6raph7k5',104,'Host','http://127.0.0.1:44587/forum/viewtopic.php?p=104#p104','9d029752746dc6e8',11,'0ac2336f938fe17b','[]',0);
INSERT INTO "thread_posts" VALUES('6raph7k5',110,'Ann','http://127.0.0.1:44587/forum/viewtopic.php?p=110#p110','c45ac11647e287ca',8,'494efe43be6ac261','["Vote: Gus"]',1);
INSERT INTO "thread_posts" VALUES('6raph7k5',113,'Bob','http://127.0.0.1:44587/forum/viewtopic.php?p=113#p113','c45ac11647e287ca',8,'494efe43be6ac261','["Vote: Gus"]',1);
INSERT INTO "thread_posts" VALUES('6raph7k5',116,'Cy','http://127.0.0.1:44587/forum/viewtopic.php?p=116#p116','c45ac11647e287ca',8,'494efe43be6ac261','["Vote: Gus"]',1);
INSERT INTO "thread_posts" VALUES('6raph7k5',119,'Dee','http://127.0.0.1:44587/forum/viewtopic.php?p=119#p119','c45ac11647e287ca',8,'494efe43be6ac261','["Vote: Gus"]',1);
INSERT INTO "thread_posts" VALUES('6raph7k5',122,'Eve','http://127.0.0.1:44587/forum/viewtopic.php?p=122#p122','c45ac11647e287ca',8,'494efe43be6ac261','["Vote: Gus"]',1);
INSERT INTO "thread_posts" VALUES('6raph7k5',125,'Daystart','http://127.0.0.1:44587/forum/viewtopic.php?p=125#p125','5b1d72c8ccc2a00b',316,'2fcb00727319bba0','[]',0);
INSERT INTO "thread_posts" VALUES('6raph7k5',128,'Daystart','http://127.0.0.1:44587/forum/viewtopic.php?p=128#p128','6d556a35ee045494',90,'b6cdb8a2afb82e25','[]',0);
INSERT INTO "thread_posts" VALUES('6raph7k5',107,'Daystart','http://127.0.0.1:44587/forum/viewtopic.php?p=107#p107','096764eb3d61d6ee',1110,'dc42032c7158d69b','[]',0);
INSERT INTO "thread_posts" VALUES('vmkqujqv',131,'Host','http://127.0.0.1:44587/forum/viewtopic.php?p=131#p131','8a90b0b6eefd8eb8',18,'18c80f8ef9e9deb9','[]',0);
INSERT INTO "thread_posts" VALUES('vmkqujqv',137,'Daystart','http://127.0.0.1:44587/forum/viewtopic.php?p=137#p137','cebd4df815ba4220',2668,'acd35e89e7d435e6','[]',0);
INSERT INTO "thread_posts" VALUES('vmkqujqv',140,'Daystart','http://127.0.0.1:44587/forum/viewtopic.php?p=140#p140','e76f94861a28c139',133,'c59d63e0a473f7c2','[]',0);
INSERT INTO "thread_posts" VALUES('vmkqujqv',143,'Ann','http://127.0.0.1:44587/forum/viewtopic.php?p=143#p143','4d49d93c5121fa71',57,'1a334b04a7ad72c0','[]',0);
INSERT INTO "thread_posts" VALUES('vmkqujqv',134,'Daystart','http://127.0.0.1:44587/forum/viewtopic.php?p=134#p134','ab9a54e58c34b7d2',346,'5dc01b6f4df9e26b','[]',0);
INSERT INTO "thread_posts" VALUES('vmkqujqv',146,'Ann','http://127.0.0.1:44587/forum/viewtopic.php?p=146#p146','aebbcb26eab5e8f4',8,'a8e1d3166e70707a','["Vote: Bob"]',1);
INSERT INTO "thread_posts" VALUES('vmkqujqv',149,'Dee','http://127.0.0.1:44587/forum/viewtopic.php?p=149#p149','3c84d8bb8b44e27f',9,'b32dc8db227b8056','["Vote: Marc"]',1);
INSERT INTO "thread_posts" VALUES('vmkqujqv',152,'Zed','http://127.0.0.1:44587/forum/viewtopic.php?p=152#p152','4b467cb1ff02ee09',8,'d93418b068bbae5c','["Vote: Ann"]',0);
INSERT INTO "thread_posts" VALUES('j9ztegr2',158,'Host','http://127.0.0.1:44587/forum/viewtopic.php?p=158#p158','8a90b0b6eefd8eb8',18,'18c80f8ef9e9deb9','[]',0);
INSERT INTO "thread_posts" VALUES('vmkqujqv',155,'Daystart','http://127.0.0.1:44587/forum/viewtopic.php?p=155#p155','41f48bcfa5c8a3bd',234,'fc54aa2b13f6f394','[]',0);
INSERT INTO "thread_posts" VALUES('j9ztegr2',164,'Daystart','http://127.0.0.1:44587/forum/viewtopic.php?p=164#p164','88070dc7ce7af453',3801,'ab27fc29dcca6985','[]',0);
INSERT INTO "thread_posts" VALUES('j9ztegr2',167,'Daystart','http://127.0.0.1:44587/forum/viewtopic.php?p=167#p167','512edd02267afa94',132,'9e24b7e188dd56bd','[]',0);
INSERT INTO "thread_posts" VALUES('j9ztegr2',170,'Daystart','http://127.0.0.1:44587/forum/viewtopic.php?p=170#p170','3c1faf2716bd2072',275,'7cc94d5ce1b74749','[]',0);
INSERT INTO "thread_posts" VALUES('j9ztegr2',161,'Daystart','http://127.0.0.1:44587/forum/viewtopic.php?p=161#p161','9b01bc04b78a3002',320,'ce7e8ad624aa37cc','[]',0);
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
INSERT INTO "thread_remarks" VALUES('6raph7k5',1,1894007101.1,'Day 2','Host','http://127.0.0.1:44587/forum/viewtopic.php?p=104#p104','Its author has no seat.');
INSERT INTO "thread_remarks" VALUES('vmkqujqv',1,1894007201.1,'Day 1','Zed','http://127.0.0.1:44587/forum/viewtopic.php?p=152#p152','This vote does not count. Its author has no seat.');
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
INSERT INTO "tokens" VALUES('b93307aeab1c0c1d0fc722bed795428b68f8bec77ca75235f84feed6bc3dd0f2','efbd032a46b4d3b1','session','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('f0b6dfedb0fc83b5f27636ee2540d53c484dd519fecbbffcea9889702493e94c','c413f3355f883a29','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('f0261ef416b9a7ed4b48b5356810f2acd05639817c8275fbff1bfe0d7844ca13','f12c93ceed3d0ec7','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('3a7dcd018636b13c16a217dcfa5b0bff03d4409901bed95442fd0666640ef8a2','3a5e8128f94df3c2','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('6acfc95e5b02b066f94d565f8dad5929f1098a4431744189378daa0564451c9b','c947f72a8c8d3d66','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('f32b07fef588bf39852b9905191629af76fd33e296e13ba6020e48f53b91ed20','8210355a331c62ef','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('4bc1059fc5a4c5798aa07cbe421554fc5441f11bd648ca4705e1dc2e2709cbe8','0b051ec740b76c2d','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('d710160d44e1c569f91bcd4ac126cf026b66008f8e1866619e19a58eab5f0938','0d08bc439672ea03','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('f98bea6ab2dbf609d1d4540d8a4d10265933bf898aebe5f52927280276f84034','ee9dc38d19e8b7ac','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('1727f89370609bc8a13a5c700914763fa8ef3327b60b9ab7265f2d05d75e3b46','997fcfaa3d56d834','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('91ca046fffc2b7125d2eb52879bc34c87b98a034ce3dcd9f75b13341c3c7be00','5171b8653c11c59b','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('6f43cad9a84af7e45262e0dabaad3e4c20cfe74773204e03db6ad50b3cb5f0ea','6d1001ebb1864228','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('9aaa165eb0a764a979238d537a883819b08810cdb673cf8edfe5ff100d79ef11','d643a293370c0968','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('a9a5c2a48ca2f553302a387228a4b0d51c8aa5d30f43529448b243efd6256f2e','93fa5c85a4d91aa2','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('dd0c697dbce880e796abee99fdcd0c53eb628d77cab4b7856ad78a77f2a248de','fac83fb3211f6cc4','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('613dcfad80858cbfcdba7664cebad5effc91c1c788ab67e65283b45afd36d890','1706ee48abc1c756','api','',1894007199.1,1901783199.1);
INSERT INTO "tokens" VALUES('b740961052bc44126bd6db363866e2bea61956c053f7eb40f0aa81041f480e74','89190053b32fd5d8','api','',1894007200.1,1901783200.1);
CREATE TABLE venue_hosts (
	venue TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	PRIMARY KEY (venue, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "venue_hosts" VALUES('ours','c413f3355f883a29');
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
