# Downloads the pinned Maven for mvnw.cmd, and unpacks it in $Downloads.
param([Parameter(Mandatory)] [string] $Downloads)
$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue'

$pinned = Get-Content -Raw -LiteralPath (Join-Path $PSScriptRoot 'maven.properties') | ConvertFrom-StringData
$name = "apache-maven-$($pinned.version)"
$url = "https://archive.apache.org/dist/maven/maven-3/$($pinned.version)/binaries"
if ($env:MVNW_REPOURL) {
    $url = "$($env:MVNW_REPOURL.TrimEnd('/'))/org/apache/maven/apache-maven/$($pinned.version)"
}

$scratch = Join-Path $Downloads "download.$PID"
$zip = Join-Path $scratch 'maven.zip'
New-Item -ItemType Directory -Force -Path $scratch | Out-Null
try {
    [Console]::Error.WriteLine("mvnw: downloading Maven $($pinned.version)")
    [Net.ServicePointManager]::SecurityProtocol = [Net.ServicePointManager]::SecurityProtocol -bor 'Tls12'
    Invoke-WebRequest -UseBasicParsing -Uri "$url/$name-bin.zip" -OutFile $zip
    if ((Get-FileHash -Algorithm SHA512 -LiteralPath $zip).Hash -ne $pinned['zip-sha512']) {
        throw 'The download does not have the pinned SHA-512, so it was discarded.'
    }
    Expand-Archive -LiteralPath $zip -DestinationPath $scratch
    Move-Item -LiteralPath (Join-Path $scratch $name) -Destination $Downloads
} catch {
    [Console]::Error.WriteLine("mvnw: $($_.Exception.Message)")
    exit 1
} finally {
    Remove-Item -Recurse -Force -LiteralPath $scratch
}
