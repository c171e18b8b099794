<#
.SYNOPSIS
Installs, upgrades or removes Cairn for the current user. Memory is never touched.
.PARAMETER From
A .zip archive, a clone, or a Git URL. The default is this script's folder.
.PARAMETER Release
A release's address: take the archive for this platform, and check its SHA-256.
.PARAMETER Destination
The folder to install in. The default is Programs\Cairn in the user's local application data.
.PARAMETER SkipPath
Leave the user's PATH alone.
.PARAMETER SkipAgents
Connect no coding agent.
.PARAMETER Skip
The agents to leave alone, as in -Skip claude,vscode.
.PARAMETER Yes
Connect the agents that are found without asking.
.PARAMETER Uninstall
Remove what this script added.
.EXAMPLE
.\install.ps1 -SkipPath -Skip vscode
#>
[CmdletBinding()]
param(
    [string] $From,
    [string] $Release,
    [string] $Destination,
    [switch] $SkipPath,
    [switch] $SkipAgents,
    [string[]] $Skip = @(),
    [switch] $Yes,
    [switch] $Uninstall
)
$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue'
Add-Type -AssemblyName System.IO.Compression.FileSystem

$OnWindows = $env:OS -eq 'Windows_NT'
$ScriptSuffix = if ($OnWindows) { '.cmd' } else { '' }

function Test-Distribution([string] $Folder) {
    [IO.File]::Exists("$Folder/lib/cairn.jar")
}

# Windows PowerShell would otherwise take a line on a program's stderr for a failure.
function Invoke-Program([string] $Program, [string[]] $Arguments, [string] $Folder = $Scratch) {
    $ErrorActionPreference = 'Continue'
    Push-Location -LiteralPath $Folder
    try { & $Program @Arguments 2>&1 | ForEach-Object { "$_" } } finally { Pop-Location }
}

function Invoke-Cairn {
    Invoke-Program (Join-Path $Bin "cairn$ScriptSuffix") $args
}

function Find-Java {
    $candidates = @(if ($env:JAVA_HOME) { "$env:JAVA_HOME/bin/java" }) + 'java'
    $java = $candidates |
        Where-Object { Get-Command $_ -CommandType Application -ErrorAction SilentlyContinue } |
        Select-Object -First 1
    $version = if ($java) { (Invoke-Program $java @('-version')) -join ' ' } else { '' }
    if ($version -notmatch 'version "(\d+)' -or [int] $Matches[1] -lt 17) {
        throw 'This form of Cairn needs Java 17 or newer. Install it (winget install Microsoft.OpenJDK.21), or set JAVA_HOME to it, and run this again in a new terminal.'
    }
    $java
}

function Expand-Distribution([string] $Zip) {
    try {
        [IO.Compression.ZipFile]::ExtractToDirectory($Zip, "$Scratch/unpacked")
    } catch {
        throw "$Zip cannot be unpacked. Name Cairn's .zip archive, or download it again."
    }
    (Get-ChildItem -LiteralPath "$Scratch/unpacked" | Select-Object -First 1).FullName
}

function Receive-File([string] $Address, [string] $Name) {
    [Net.ServicePointManager]::SecurityProtocol = [Net.ServicePointManager]::SecurityProtocol -bor 'Tls12'
    try {
        (New-Object Net.WebClient).DownloadFile("$Address/$Name", "$Scratch/$Name")
    } catch {
        throw "$Address/$Name cannot be downloaded. Check the address."
    }
    "$Scratch/$Name"
}

# Returns the release's archive for this platform, or else its plain one.
function Receive-Release([string] $Address) {
    # The page of a release on GitHub stands for its files.
    $Address = $Address.TrimEnd('/') -replace '/releases/latest$', '$0/download' -replace '/releases/tag/', '/releases/download/'
    $archives = @(Get-Content -LiteralPath (Receive-File $Address 'SHA256SUMS')) -match '^[0-9a-f]{64}  cairn-[\w.+-]+\.zip$'
    $cpu = if ('ARM64' -in $env:PROCESSOR_ARCHITECTURE, $env:PROCESSOR_ARCHITEW6432) { 'arm64' } else { 'x64' }
    $own = @(if ($OnWindows) { $archives -like "*-windows-$cpu.zip" })
    $line = $own + ($archives -notlike '*-windows-*') | Select-Object -First 1
    if (-not $line) { throw "$Address has no archive of Cairn for this platform." }
    $sum, $name = $line -split '  '
    Write-Host "Downloading $name"
    $zip = Receive-File $Address $name
    if ((Get-FileHash -Algorithm SHA256 -LiteralPath $zip).Hash -ne $sum) {
        throw "$name does not have the SHA-256 that the release lists, so nothing was changed."
    }
    $zip
}

function Build-Distribution([string] $Clone) {
    Find-Java | Out-Null
    Write-Host "Building Cairn in $Clone"
    $goal = '-B', '-q', '-Dquick', '-Dmaven.test.skip', '-Dserver-jar.skip=true', 'package'
    Invoke-Program (Join-Path $Clone "mvnw$ScriptSuffix") $goal $Clone | Write-Host
    if ($LASTEXITCODE -ne 0) { throw 'The build failed. It needs a JDK, 17 or newer.' }
    $zip = Get-ChildItem -LiteralPath "$Clone/cairn-dist/target" -Filter 'cairn-*.zip' |
        Sort-Object LastWriteTime | Select-Object -Last 1
    Expand-Distribution $zip.FullName
}

# Returns a folder inside $Scratch that holds the distribution.
function Get-Distribution([string] $Source) {
    if (Test-Path -LiteralPath $Source -ErrorAction SilentlyContinue) { $Source = Convert-Path -LiteralPath $Source }
    if ([IO.File]::Exists($Source)) { return Expand-Distribution $Source }
    if ([IO.File]::Exists("$Source/cairn-dist/pom.xml")) { return Build-Distribution $Source }
    if (Test-Distribution $Source) {
        Copy-Item -Recurse -LiteralPath $Source -Destination "$Scratch/copy"
        return "$Scratch/copy"
    }
    Invoke-Program 'git' @('clone', '-q', '--depth', '1', '--', $Source, "$Scratch/clone") | Write-Host
    if ($LASTEXITCODE -ne 0) { throw "$Source is no archive, clone or Git URL of Cairn. Name one with -From, or a release with -Release." }
    Build-Distribution "$Scratch/clone"
}

# One rename moves all of the folder or, while Windows has its jar open, none of it.
function Move-InstallationAway {
    try {
        [IO.Directory]::Move($Destination, "$Scratch/old")
    } catch {
        throw "$Destination is in use. Close the agents and terminals that use Cairn, and run this again."
    }
}

# The registry is used directly because SetEnvironmentVariable would expand entries like %USERPROFILE%.
function Set-OnUserPath([bool] $Wanted) {
    if ($SkipPath -or -not $OnWindows) { return }
    $key = [Microsoft.Win32.Registry]::CurrentUser.CreateSubKey('Environment')
    try {
        $entries = @($key.GetValue('Path', '', 'DoNotExpandEnvironmentNames') -split ';' | Where-Object { $_ })
        if (($entries -contains $Bin) -eq $Wanted) { return }
        $entries = if ($Wanted) { $entries + $Bin } else { $entries -ne $Bin }
        $key.SetValue('Path', ($entries -join ';'), 'ExpandString')
    } finally {
        $key.Close()
    }
    # Removing a variable that does not exist makes Windows tell Explorer to read them all again.
    [Environment]::SetEnvironmentVariable('CAIRN_INSTALLER', [NullString]::Value, 'User')
    if ($Wanted) { Write-Host "Added $Bin to your PATH. It applies to new terminals." }
}

function Get-ConnectedAgents {
    if (Test-Path -LiteralPath $Connected) { Get-Content -LiteralPath $Connected }
}

function Test-Skipped([string] $Agent) {
    $SkipAgents -or ($Skip -split ',') -contains $Agent
}

function Confirm-Connection([string] $Agent) {
    if ($Yes) { return $true }
    if (-not [Console]::IsInputRedirected) { return (Read-Host "Connect ${Agent}? [Y/n]") -notmatch '^n' }
    Write-Host "Found $Agent. To connect it: cairn install $Agent --scope user"
    $false
}

function Connect-Agents {
    if ($SkipAgents) { return }
    $listing = Invoke-Cairn install --json | Where-Object { $_.StartsWith('{') } | ConvertFrom-Json
    foreach ($agent in $listing.hosts | Where-Object { $_.found -and $_.user -and $_.name -ne 'git' } | ForEach-Object { $_.name }) {
        $known = @(Get-ConnectedAgents) -contains $agent
        if ((Test-Skipped $agent) -or -not ($known -or (Confirm-Connection $agent))) { continue }
        Invoke-Cairn install $agent --scope user
        if ($LASTEXITCODE -eq 0 -and -not $known) { Add-Content -LiteralPath $Connected $agent }
    }
}

function Install-Cairn {
    $upgrade = Test-Path -LiteralPath $Destination
    if ($upgrade -and -not (Test-Distribution $Destination)) {
        throw "$Destination is not a Cairn installation. Move it, or choose another -Destination."
    }
    if ($Release) { $From = Receive-Release $Release }
    $new = Get-Distribution $From
    if (-not (Test-Distribution $new)) { throw "$From does not hold Cairn." }
    $java = "$new/runtime/bin/java.exe"
    if (-not [IO.File]::Exists($java)) { $java = Find-Java }
    Invoke-Program $java @('-jar', "$new/lib/cairn.jar", '--version') | Out-Null
    if ($LASTEXITCODE -ne 0) { throw "The Cairn in $From does not run, so nothing was changed." }
    if (Test-Path -LiteralPath "$new/lib/archives") { Remove-Item -Recurse -Force -LiteralPath "$new/lib/archives" }
    if (Test-Path -LiteralPath $Connected) { Copy-Item -LiteralPath $Connected -Destination $new }
    if ($upgrade) { Move-InstallationAway }
    [IO.Directory]::Move($new, $Destination)
    Write-Host "Installed $(Invoke-Cairn --version) in $Destination"
    Set-OnUserPath $true
    if (-not $SkipPath) { $env:PATH = "$Bin$([IO.Path]::PathSeparator)$env:PATH" }
    Connect-Agents
    if (-not $SkipAgents) { Write-Host 'Next: run "cairn setup" in a project.' }
}

function Uninstall-Cairn {
    if (-not (Test-Distribution $Destination)) {
        throw "Cairn is not installed in $Destination. Name its place with -Destination."
    }
    foreach ($agent in Get-ConnectedAgents) {
        if (-not (Test-Skipped $agent)) { Invoke-Cairn uninstall $agent --scope user }
    }
    Move-InstallationAway
    Set-OnUserPath $false
    Write-Host 'Removed Cairn. Your memory is still in ~/.cairn and in your projects.'
}

if (-not $From) { $From = $PSScriptRoot }
if (-not $Destination) {
    $Destination = Join-Path ([Environment]::GetFolderPath('LocalApplicationData', 'Create')) 'Programs/Cairn'
}
$Destination = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($Destination).TrimEnd('\', '/')
$Bin = Join-Path $Destination 'bin'
$Connected = Join-Path $Destination 'connected-agents'
$Scratch = [IO.Directory]::CreateDirectory("$Destination.install-$PID").FullName
try {
    if ($Uninstall) { Uninstall-Cairn } else { Install-Cairn }
} catch {
    [Console]::Error.WriteLine("install.ps1: $($_.Exception.Message)")
    exit 1
} finally {
    Remove-Item -Recurse -Force -LiteralPath $Scratch
}
