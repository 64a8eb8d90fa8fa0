"""In the tables, ‹ and › mark the names. All the rest must stay."""

import re

import pytest

from diagnostics.redaction.redactor import Redactor

PSEUDONYM = r"(?:(?:[a-z]+-|anon_)[b-z2-9]{6}[-. ]?)+\n?|24\d\.\d+\.\d+\.\d+"

ONLY_IN_TEXT = r"""
‹fs01› is slow: cannot open \\‹fs01›\‹Wingdata›\input.dat
cannot open \\‹atlas›\‹Wing Designs›\input.dat, and ‹ATLAS› does not answer
\\?\UNC\‹atlas›\c$\Windows
{"path": "\\\\‹atlas›\\‹wingdata›\\input.dat"}
mount -t cifs //‹atlas›/‹wingdata› /mnt
‹analyst› cannot write C:\Users\‹analyst›\AppData\Local\Temp
C:\Users\‹Night Opsdesk›\Desktop
"C:\\Users\\‹tester7›\\Desktop"
/home/‹analyst›/run.sh
CCP_NODES=2 ‹ATLAS› 4 ‹BOREAS› 4
Owner = "‹zorkly›"
C:\Users\‹Prüfer›\Desktop, {"by": "‹Pr\u00fcfer›"}, ‹Pr%C3%BCfer›, ‹PRÜFER›, ‹PrÃ¼fer›, ‹Pruefer›
C:\Users\‹аналитик›\Desktop and ‹АНАЛИТИК›
C:\Users\‹分析›\Desktop ‹分析的作业›
Access is denied for ‹WINGCO›\‹analyst›. Ask ‹analyst›.
running as ‹wingco›\‹analyst›
{"owner": "‹WINGCO›\\‹tester7›"}
Login failed for user '‹WINGCO›\‹CN07›$'.
mail ‹first.analyst›@‹example.com› today
From: ‹Wingco Opsdesk› <‹opsdesk›@‹example.com›>
<‹192.0.2.5›:9618?addrs=‹192.0.2.5›-9618+[‹2001-db8--5›]-9618&alias=‹atlas.example.test›&noUDP&sock=schedd_1_ab>
slot1_2@‹atlas› and ‹atlas›
GlobalJobId = "‹atlas›#12.0#1700000000"
Owner = "‹analyst›"
AcctGroup = "‹wingdesign›"
JobBatchName = "‹Wing flutter›"
Job name: ‹Wing flutter 7›
job submit /scheduler:‹atlas› /jobname:‹flutter7› /projectname:‹wingdesign› /requestednodes:‹cn01›,‹cn02› solver.exe
<Job Name="‹Wing flutter›" Project="‹wingdesign›" Owner="‹analyst›" UnitType="Core">
Data Source=‹atlas›\COMPUTECLUSTER;Initial Catalog=HPCScheduler;User ID=‹analyst›
Server=tcp:‹wingsql›.database.windows.net,1433
COMPUTERNAME=‹ATLAS›⏎USERDOMAIN=‹WINGCO›⏎USERNAME=‹analyst›⏎LOGONSERVER=\\‹DC01›
ClusterConnectionString    REG_SZ    ‹hn01›,‹hn02›
USERNAME                       ‹analyst›
NetBiosName : ‹ATLAS›
CONDOR_HOST = ‹atlas.example.test›
https://‹atlas›:443/hpc and net.tcp://‹head01.example.test›:5800/SchedulerStoreService
CN=‹atlas›, OU=‹Wingdesign›, DC=‹wingco›
CN=‹atlas›, OU=‹Special Situations›, O=‹Open Systems›, L=‹Reading›, ST=‹New South›, C=GB
<add key="TenantId" value="‹7c1e4b52-9a3d-4f60-b1e8-52d0c9a7e311›" />
TenantId    REG_SZ    ‹7c1e4b52-9a3d-4f60-b1e8-52d0c9a7e311›
cannot read /data/‹patient_scans›/input.dat or D:\‹Antenna›\run
mine is ‹00000023T›, or ‹00000021K›
ping ‹atlas.corp.example.com›. Then ‹atlas›.
node ‹CN07› and then ‹CN13›, or ‹CN2019›
from ‹10.0.0.4›, ‹192.0.2.17›:445 and ‹198.51.100.7›.
Reply from ‹2001:db8::1f›: time<1ms; [‹2001:db8:0:1:2:3:4:5›]:443; ‹fe80::1c2d:3e4f:5a6b:7c8d›%12
::ffff:‹192.0.2.17›
‹S-1-5-21-1111111111-2222222222-3333333333›-1104
AllocatedNodes : ‹ATLAS›,‹BOREAS›
   Host Name . . . . . . . . . . . . : ‹ATLAS›⏎   Primary Dns Suffix  . . . . . . . : ‹wingco.intern›
Benutzername: ‹zorkly›
Connecting to remote server ‹atlas› failed
[‹atlas›]: PS C:\> whoami
mpiexec -hosts 2 ‹atlas› ‹boreas› solver.exe
ANSYSLMD_LICENSE_FILE=1055@‹atlas›;27000@‹boreas›
FLOCK_TO = ‹atlas›, ‹boreas›⏎ALLOW_WRITE = $(FULL_HOSTNAME), ‹zephyr›⏎QUEUE_SUPER_USERS = root, ‹zorkly›
LOGNAME=‹zorkly›
COLLECTOR_NAME = ‹Wingco flutter pool›
uid=1004(‹zorkly›) gid=1004(‹wingdesign›)
-rw-r--r-- 1 ‹zorkly› ‹wingdesign› 1204 Mar  2 09:00 job.sub
Mar  2 09:00:02 ‹atlas› sshd[813]: Accepted publickey for ‹zorkly› from ‹192.0.2.9› port 5
<Job Version="3.000" Id="12" Name="‹Wing flutter›">
Id   Name           State    Owner⏎--   ----           -----    -----⏎12   ‹Wing flutter›   Running  ‹zorkly›
Hi ‹Zorkly›,⏎it fails again.⏎⏎Kind regards,⏎‹Wingco Opsdesk›
node ‹CN07› wrote ‹CN07›.‹192.0.2.17›.log
node=‹zork-node-7› wrote ‹zork-node-7›.‹192.168.1.1›.log
https://‹192.0.2.17›.‹example.test›/hpc
slot1@‹host› is a slot
HardwareAddress = "‹00:00:5e:00:53:01›" or ‹00-00-5E-00-53-01›
Node Name   State    Max⏎---------   -----    ---⏎‹ATLAS›       Online   4⏎‹BOREAS›      Offline  4
 ID      OWNER     SUBMITTED⏎ 12.0    ‹analyst›   3/2 10:00
START = Owner == "‹zorkly›" && Machine =!= "‹atlas›"
grid_resource = condor ‹atlas› ‹boreas›
GROUP_NAMES = ‹group_wingco›, ‹group_zork›
Enter-PSSession -ComputerName ‹atlas› -Credential ‹WINGCO›\‹zorkly›
New-HpcJob -Name "‹Wing flutter›" -Project ‹Wingco› -TemplateName ‹Zork› -NodeGroups ‹Plugh›,ComputeNodes -Exclusive
job submit /jobtemplate:‹Zork› /nodegroup:‹Plugh› solver.exe
<Job JobTemplate="‹Zork jobs›" NodeGroups="‹Plugh›,LinuxNodes">
Template : ‹Zork jobs›⏎Groups   : ComputeNodes,‹Plugh›
NetBiosName NodeState Groups⏎----------- --------- ------⏎‹ATLAS›          Online ComputeNodes,‹Plugh›
[{"Name": "UserName", "Value": "‹zorkly›"}, {"Name": "Project", "Value": "‹Wingco›"}]
{"nodes": [⏎  "‹atlas›",⏎  "‹boreas›"⏎]}
"Id","Name","Template","Owner"⏎"1","‹Wing flutter›","‹Zork›","‹zorkly›"
"Message","MachineName"⏎"It failed.⏎⏎It said ""no"", twice","‹atlas›"⏎"It ran","‹boreas›"
ran on ‹Kingfisher› with ‹svc_batch› and ‹build-server›, in D:\Work\‹Nightjar›
‹Harrowgate Fluid Systems Ltd› and ‹Blue River Systems Ltd›
Started by user ‹Mark Long›
    ‹test› ‹build› ‹build› 9040 (v2024.0115) (‹lic›/1055 1804), start Thu 3/12 9:12
 rdp-tcp#14        ‹backup›                2  Active
Tel.: ‹+49 30 23125 441›, ‹(202) 555-0147›, ‹020 7946 0312›, ‹03-0000-0158›, ext. ‹4410›
found ‹4f1c9be07a2d85e36b90c1d7f8a24e5d› for ‹10.55›.*
‹नमस्ते› ‹שלום› ‹Ёлка›
"Id","Owner","State"⏎"1","‹analyst›","Failed"
Id    : 12⏎Name  : ‹Engine load test›⏎State : Failed
C:\Users\‹20261234›\Desktop
file:%5C%5C‹master›%5C‹design›%5Cinput.dat, and ‹master› is down
url=‹https%3A%2F%2Fmaster%3A443%2Fhpc› from ‹10%2E20%2E30%2E40›
Reply from ‹12.4.7.9›: bytes=32
user=‹WINGCO›%5C‹test›
The service is not running on ‹master›.
$ ssh ‹design›⏎C:\>ping -n 2 ‹report›⏎Test-NetConnection ‹engine› -Port 5800
condor_status -name ‹design› -pool ‹report›
Get-HpcNode -Name ‹design›,‹report›⏎node offline ‹engine›
sqlcmd -S ‹design› -U ‹report›⏎schtasks /create /ru ‹night›
(lmgrd) FlexNet Licensing (v11.19.4.1 x64_n6) started on ‹design› (Linux)
Licensed to: ‹Open Water Systems›
sent by ‹Silver Line› to ‹Red Kite›, for the ‹Table Top› project
backup ‹Chip Wells›, or ask ‹Ping Zorkly› and ‹Echo Plugh›⏎‹Chip› says that the chip is hot
customer ‹Direct Media› waits, and so does ‹Standard Engine Industries›
[09:13] ‹Zorkly Green›: ask ‹Plugh›, ‹Mark›
‹612 34 56 78›, or call ‹912 345 678›; Suite ‹400›, PO Box ‹123›
Cell ‹2025550147›, Direct: ‹2025550148›, my number is ‹2025550149›, Phone: ‹2025550150›, call ‹2025550151›
It fails.⏎⏎Regards,⏎‹Zorkly›⏎Support | ‹2025550147›⏎‹2025550148›⏎⏎exit code 2147942405
cannot write /scratch/‹mark›/run, /staging/‹grant› or D:\Scratch\‹Mark›\input.dat
no answer: ‹11.2.3.4›⏎‹11.2.3.4›
Give ‹Mark› a ring if it is stuck
psql -h ‹matrix› -U ‹lane›⏎LDAP bind as ‹light›⏎Department: ‹Wind Tunnel›
Phone     : ‹4471 2209›⏎Date of birth: ‹14/07/1981›
UserName          Password⏎--------          --------
curl -u ‹robot› localhost
<RegisteredOwner>‹Pat Long›</RegisteredOwner>
Office;‹091 555 0177›;
Customer number: ‹00417733›, staff no. ‹204991›, in Building ‹14›, Room ‹220›
Tenant: ‹7c1e4b52-9a3d-4f60-b1e8-52d0c9a7e311›, /subscriptions/‹0c1e4b52-9a3d-4f60-b1e8-52d0c9a7e311›/
‹123453-234564-345675-456786-567897-678909-789019-890120›
Node Name           State    Max Run⏎------------------- -------- --- ---⏎‹SILVER›              Offline  16  0
retrying with the credential ‹little› ‹red› ‹engine›. It failed⏎secret rotated, new value ‹window›
{"unlock":"‹228816›"}⏎bad pin ‹9921›⏎unlock phrase was ‹cold› ‹stone›
paging them at ‹5550148822›, sent to account ‹88123409›, key ‹311245-099812-447120›
Test,‹2025550117›,x,‹553201›,y
a report for ‹Iron Circle›, then ask ‹Frank› or ‹Chase›. It fails on ‹pocket›, user ‹grace› signed in
Connecting to remote server ‹design› failed⏎Pinging ‹report›⏎a node called ‹engine›
mpiexec -hosts ‹design›,‹report› solver.exe⏎‹engine› slots=4
New-HpcJob -Project ‹Design› -JobName ‹Report› -UserName ‹test›
| guest | ‹quiet green field› | done |
Type {{‹seven herons borrow umbrellas›}} with the spaces
Test,‹clouds› have no ‹pockets›,Failed
stuck: ‹zorkly›, ‹papaya›, ‹plugh›⏎0725 ‹biscuit› upgraded
dial ‹202 555 0191› ‹passcode› ‹8830 1274›⏎‹Zorkly›: ‹27719›
‹n0tTheDefault›
‹1400 North Lake Drive›, ‹Little Engine Works›, ‹Mark O'Zorkly›, ‹Long›, ‹Plugh›
the pin ‹4471› is wrong
my pin ‹4471› does not work
the alarm code was changed to ‹4471›
new pin for job submission ‹4471›
ALLOW_READ = */‹master›
session opened for user ‹mark› by (uid=0)
session opened for user ‹grant›(uid=1001) by (uid=0)
user ‹max› not found
user ‹mark› does not exist
user ‹field› is locked
‹Global Data› Corporation
sold by ‹Advanced Computing› Inc
‹DataStream› Inc
‹Network› Solutions
‹DATA STREAM› INC
Assigned: ‹Page›, ‹Mark›
Cc: ‹Mark›, ‹Grant›
login as ‹matlab_server›
owner ‹sqlagent_backup›
ssh to ‹ansible_backup›
password for the job ‹Zorkmid42›
psql -h ‹report›,‹test›
P.O Box ‹1234›
pin - ‹table›
combination ‹table window›
use ‹31-07-44›, ‹4471-9026› or ‹03.11.1991›
400 ‹Firefly› jobs held
message: ‹11 95550-0172›
tool --user ‹report›,‹test› -v
psexec -u ‹report›,‹test› cmd
sqlcmd -S ‹report›,‹test› -E
card ‹4111 1111 1111 1111›, ‹IBAN› ‹DE00 1234 5678 0532 0130 00›
""".strip().splitlines()

STAYS = r"""
HPC Pack 6.2.7756.0, 5.3.6450.0, Windows 10.0.17763.1, HTCondor 23.9.6, MS-MPI 10.1.12498.18
Version=10.0.0.0, Version=4.0.0.0, v2.1.3.4, driver version 17.10.6.1, FileVersion : 18.3.2.1
msodbcsql17.dll 17.10.6.1
0x80070005 -2147024891 errno=267 12/25/26 10:50:17.123 2026-03-02T10:57:30+01:00 00:00:05:12
C:\Program Files\Microsoft HPC Pack 2019\Data\LogFiles\Scheduler\HpcScheduler_AA_000123.bin
"C:\\Program Files\\Microsoft HPC Pack 2019\\Bin\\HpcScheduler.exe"
C:\Users\Public\Documents C:\Users\Default\NTUSER.DAT %CCP_HOME%Bin\job.exe bin\Release
HKLM\SOFTWARE\Microsoft\HPC and SOA\ServiceRegistration, \\.\pipe\sql\query, root\cimv2
NT AUTHORITY\SYSTEM, NT AUTHORITY\NETWORK SERVICE, BUILTIN\Administrators, NT SERVICE\MSSQLSERVER
S-1-5-18 S-1-5-32-544 127.0.0.1 0.0.0.0 255.255.255.0 169.254.1.2 ::1 localhost
at Microsoft.Hpc.Scheduler.Store.SchedulerStore.Connect(String server) in System.Net.Sockets
System.IO.IOException, System.Net, ASP.NET, Newtonsoft.Json.Linq, java.io.File, Solver.Core.Internal
std::vector::add, DaemonCore::Accept, [System.Net.Dns]::GetHostName(), Face::add
1.3.6.1.5.5.7.3.1 {6BA7B810-9DAD-11D1-80B4-00C04FD430C8}
Requirements = (TARGET.Arch == "X86_64") && (TARGET.Machine =!= MY.LastRemoteHost)
Owner = undefined; NodeState : Online; NodeHealth : Unreachable; NodeGroups : ComputeNodes
The HpcNodeManager service on the node stopped; the user cancelled; server error 500
See https://learn.microsoft.com/powershell and http://schemas.xmlsoap.org/ws/2004/08/addressing
condor_pool@family unauthenticated@unmapped slot1_2 run.sh setup.py README.md libc.so.6
Template : Default ComputeNode Template⏎Groups : AzureIaaSNodes,UnmanagedServerNodes,WCFBrokerNodes
Job template: Windows Server 2019⏎Node group: Ansys 2024
Use -ComputerName with Invoke-Command, or -Scheduler $head
Get-WinEvent -LogName Microsoft-HPC-Excel/Admin⏎LogName : Microsoft-HPC-Scheduler/Operational
Scheduler: Started; Host: Unknown; Account: Disabled; cluster=12 node=3
012 (203.000.000) 2026-12-25 14:32:07 Job was held. 120 4500 3300 1.0000e-03 64GB
Plug-in upgraded from 2.1.4.7 to 2.2.0.3, Loaded Newtonsoft.Json 13.0.1.25
turbulent viscosity limited to viscosity ratio of 1.000000e+05 in 1234567 cells
SQL Server 2019, Windows Server 2022, server TLS1.2, host x64, node ID, user SID
2147942405⏎system call 3221225477, started 1767225600, /scratch/tmp/run, /scratch/key.txt
Job 1234567 wrote 73400321 bytes in 123456 ms, exited with code 3221225477⏎123456  -  ResidentSetSize of job (KB)
MAX_JOB_RETIREMENT = 604800⏎ifThenElse(x, 604801, 1)⏎1234567,Failed⏎12 345678 901234⏎sshd[1234567]
No credentials are available in the security package⏎The given key was not present in the dictionary
The password does not meet the password policy requirements⏎Could not pin process to core
   at Microsoft.Hpc.Scheduler.Connect(String password, Boolean flag, Window parent)
Version : mpp d R13.1.1⏎kinit: Password incorrect while getting initial credentials
VCRUNTIME140_1.dll, Mem: 16331711K total, 0.12345678E+03, L=0.5, O=Microsoft Corporation
It lists State, Project, Priority
Standard_HB120rs_v3, Open MPI-4.1.5, Fluent 2024 R1, x86_64_Windows10, RTM-CU27, htcondor_version: 24.0.3
Job Scheduler Service, Microsoft Corporation, Ereignis-ID: 4625, exit code: 18456
on 26-03-02, 02-03-26 or 01/01/1970, ports 9600-9700, 2019-2022, DIMM_B2, post-auth, Job-1
The password does not meet the operating system policy requirements
Red Hat on master shutdown; ssh is slow; ping failed; test suite 2.1
""".strip().splitlines()


def check(redact, case, **known):
    case = case.replace("⏎", "\n")
    redacted = redact(re.sub("[‹›]", "", case), **known)
    pattern = f"(?:{PSEUDONYM})".join(map(re.escape, re.split("‹.*?›", case, flags=re.DOTALL)))
    assert re.fullmatch(pattern, redacted), redacted


@pytest.mark.parametrize("case", ONLY_IN_TEXT)
def test_a_name_that_only_the_text_shows_goes(redact, case):
    check(redact, case)


@pytest.mark.parametrize("line", STAYS)
def test_what_a_diagnosis_needs_stays(redact, line):
    line = line.replace("⏎", "\n")
    assert redact(line, host="CN07.corp.example.com", user="CORP\\analyst") == line


@pytest.mark.parametrize(
    ("kind", "name", "case"),
    [
        ("host", "CN07", "‹cn07›, ‹Cn07›_out.log, ‹logCN07›, ‹CN07›$, ‹CN070›, ‹cn07ib0›"),
        ("host", "CN07.corp.example.com", "‹cn07›, ‹CORP›, ‹other.corp.example.com›, ‹example.com›"),
        ("host", "a-very-long-host-name", "‹A-VERY-LONG-HOS›$"),
        (
            "host",
            "master",
            r"The master died. \\‹master›\c$, slot1@‹master›, on ‹master›, MasterLog, condor_master",
        ),
        ("host", "cn07.example.test", "‹example.test›⏎*.‹example.test›, in ‹EXAMPLE.TEST› only, a test"),
        ("host", "localhost.localdomain", "localhost.localdomain"),
        ("host", "cn07.cluster.example.com", "cluster"),
        ("domain", "design", 'SITE = ‹design›⏎Site == "‹design›" && x⏎by design'),
        ("user", "test", "/scratch/‹test›/run"),
        ("host", "abc1", "‹abc1›, 0xabc1f, 9fabc1e2"),
        ("host", "192.0.2.5", "‹192.0.2.5›, ip-‹192-0-2-5›, 1.192.0.2.5.1"),
        ("user", "CORP\\test", r"a test by ‹CORP›\‹test› in C:\Users\‹test›\x"),
        ("user", "night.opsdesk@example.com", "‹Night Opsdesk›, ‹Opsdesk, Night›"),
        ("user", "hedul", "‹hedul›, HpcScheduler"),
        ("job", "Wing flutter", "‹wing flutter›, ‹Wing_flutter›.log, ‹Wing%20flutter›, ‹Wing+flutter›"),
        ("job", "Failed", "The job failed. State: Failed"),
        ("host", "quill", "Transfer input files failure at access point ‹quill›: No such file"),
        ("host", "master", "PEERS = ‹master› ‹master›⏎peers = [‹master›]⏎ALLOW_READ = */‹master›"),
        ("job", "7", "Job 7 took 7 s"),
        ("project", "Δέλτα", "‹ΔΈΛΤΑ›"),
    ],
)
def test_a_known_name_goes_in_every_spelling(redact, kind, name, case):
    check(redact, case, **{kind: name})


@pytest.mark.parametrize("cut", range(1, 10))
def test_no_telling_piece_is_left_of_a_name_that_a_console_cut(redact, cut):
    line = "Copy-Item : ".ljust(78 - cut, ".") + r"\\zorkplugh7\c$ was not found, so nothing was copied"
    assert not re.search("zork|plugh", redact(f"{line[:80]}\n{line[80:]}"))


@pytest.mark.parametrize("cut", range(1, 10))
@pytest.mark.parametrize("name", ["10.20.30.40", "test-server"])
def test_a_known_name_or_address_goes_whole_where_a_console_cut_it(redact, name, cut):
    line = "Copy-Item : ".ljust(79 - cut, ".") + f" {name} was not found, so nothing was copied"
    redacted = redact(f"{line[:80]}\n{line[80:]}", host=name)
    assert re.fullmatch(r"Copy-Item : \.+ (host-\w{6}|24[\d.]+)\n was not found.*", redacted)


def test_an_export_of_every_property_has_its_columns_read(redact):
    check(redact, '"Project"' + ',"SomeOtherProperty"' * 80 + '⏎"‹Wingco›"' + ',"1"' * 80)


def test_a_host_goes_from_a_url_whose_user_is_a_number(redact):
    assert re.fullmatch(r"ftp://20417:\S+@host-\w{6}/x", redact("ftp://20417:welcome@report/x"))


def test_lines_still_correlate(redact):
    text = r"CN07 cn07.corp.example.com analyst@cn07.corp.example.com CORP\Analyst 192.0.2.5 192.0.2.6 CN08"
    short, full, mail, account, first, second, other = redact(text, host="cn07").split()
    domain, user = account.split("\\")
    assert full.startswith(f"{short}.{domain}.")
    assert mail == f"{user}@{full}"
    assert other.startswith("host-") and other != short
    assert (first[-2:], second[-2:], first[:-2]) == (".5", ".6", second[:-2])


def test_two_spellings_of_an_ipv6_address_correlate(redact):
    assert len(set(redact("2001:db8::1f 2001:0DB8:0:0:0:0:0:1F").split())) == 1


def test_a_field_is_replaced_even_if_it_is_a_common_word(pseudonyms):
    redactor = Redactor(pseudonyms)
    assert re.fullmatch(r"slot1@host-\w{6}", redactor.name("host", "slot1@master"))
    assert redactor.name("user", "NT AUTHORITY\\SYSTEM") == "NT AUTHORITY\\SYSTEM"
    assert redactor.name("host", "") == ""


@pytest.mark.parametrize("address", ["cn07:49152", "cn07,51433", "27000@cn07", "<[2001-db8--5]-9618>"])
def test_a_port_is_no_host(pseudonyms, address):
    redacted = Redactor(pseudonyms).name("host", address)
    assert redacted.count("host-") == 1 and re.search("49152|51433|27000|-9618", redacted)


def test_file_names(pseudonyms):
    redactor = Redactor(pseudonyms)
    redactor.learn_name("user", "analyst")
    host, user = redactor.name("host", "CN07"), redactor.name("user", "analyst")
    assert redactor.file_name(r"logs\cn07\GridmanagerLog.Analyst") == f"logs/{host}/GridmanagerLog.{user}"


def test_further_words_go_even_if_they_are_common(redact):
    check(redact, "‹Blue Heron› on the ‹master›, ‹BLUE_HERON›.log", words=["blue heron", "Master", " "])


def test_an_internal_bundle_keeps_names_but_no_secret_or_further_word(redact):
    redacted = redact(
        r"CORP\analyst on CN07 heron Password=x1", keep_names=True, words=["heron"], host="CN07"
    )
    assert re.fullmatch(r"CORP\\analyst on CN07 word-\w{6} Password=\[secret-removed\]", redacted)
