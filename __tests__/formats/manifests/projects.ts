/** A small project for each package manager, with the traps of its formats. */

export const NPM = {
  'package.json': `{
  "name": "shop",
  "version": "1.0.0",
  "private": true,
  "keywords": ["minimist"],
  "scripts": { "lodash": "echo \\"ms\\": {" },
  "config": { "dependencies": { "left-pad": "1.3.0" } },
  "dependencies": {
    "@acme/lodash": "^4.17.0", «scoped»
    "express": "~4.17.1", «express»
    "lodash-es": "^4.17.0",
    "lodash": "^4.17.0", «lodash»
    "old-yaml": "npm:js-yaml@^3.13.0" «alias»
  },
  "devDependencies": {
    "jest": "29.x" «jest»
  },
  "overrides": {
    "tough-cookie": "4.1.2", «override»
    "request": { "qs": "6.5.3" }
  }
}
`,
  'package-lock.json': `{
  "name": "shop",
  "lockfileVersion": 3,
  "requires": true,
  "packages": {
    "": { "name": "shop", "dependencies": { "lodash": "^4.17.0" } },
    "node_modules/@acme/lodash": { "version": "4.17.20" },
    "node_modules/express": {
      "version": "4.17.1",
      "dependencies": {
        "qs": "6.7.0"
      }
    },
    "node_modules/express/node_modules/lodash": { «nested lodash»
      "version": "4.17.4"
    },
    "node_modules/lodash": { "version": "4.17.20", "dev": false },
    "node_modules/old-yaml": { "name": "js-yaml", "version": "3.13.1" },
    "node_modules/qs": { «qs»
      "version": "6.7.0",
      "engines": { "node": ">=0.6" }
    },
    "node_modules/tough-cookie": { "version": "4.1.2" },
    "node_modules/ui": { "resolved": "packages/ui", "link": true }
  }
}
`,
}

export const NPM_VERSION_1 = {
  'npm-shrinkwrap.json': `{
  "lockfileVersion": 1,
  "dependencies": {
    "debug": { «debug»
      "version": "2.6.8",
      "requires": { "ms": "2.0.0" },
      "dependencies": {
        "ms": { «nested ms»
          "version": "2.0.0"
        }
      }
    },
    "ms": { "version": "2.1.3" } «ms»
  }
}
`,
}

export const PNPM = {
  'pnpm-workspace.yaml': `packages:
  - 'apps/*'
catalog:
  # axios: ^0.21.0
  react: ^18.2.0 # keep in step with react-dom «catalog»
`,
  'apps/web/package.json': `{
  "dependencies": {
    "react": "catalog:",
    "semver": "^7.0.0" «semver»
  }
}
`,
  'pnpm-lock.yaml': `lockfileVersion: '9.0'

importers:

  apps/web:
    dependencies:
      react:
        specifier: 'catalog:'
        version: 18.2.0
      semver:
        specifier: ^7.0.0
        version: 7.5.1

packages:

  '@babel/traverse@7.22.5': «traverse»
    resolution: {integrity: sha512-AAAA}
    engines: {node: '>=6.9.0'}

  react@18.2.0:
    resolution: {integrity: sha512-BBBB}

  semver@7.3.5: «older semver»
    resolution: {integrity: sha512-CCCC}

  semver@7.5.1:
    resolution: {integrity: sha512-DDDD}

snapshots:

  '@babel/traverse@7.22.5(supports-color@8.1.1)':
    dependencies:
      semver: 7.3.5
`,
}

export const OLDER_PNPM = {
  'five/pnpm-lock.yaml': `lockfileVersion: 5.4
packages:
  /@emotion/react/11.9.0_react@17.0.2: «five scoped»
    dev: false
  /string_decoder/1.1.1: «five»
    dev: false
`,
  'six/pnpm-lock.yaml': `lockfileVersion: '6.0'
packages:
  /react-dom@17.0.2(react@17.0.2): «six»
    dev: false
`,
}

const YARN_MANIFEST = `{
  "dependencies": {
    "minimist": "^1.2.0" «minimist»
  },
  "resolutions": {
    "**/ini": "1.3.5" «resolution»
  }
}
`

export const YARN_CLASSIC = {
  'package.json': YARN_MANIFEST,
  'yarn.lock': `# yarn lockfile v1


"@babel/core@^7.0.0", "@babel/core@^7.1.0": «babel»
  version "7.12.3"
  dependencies:
    json5 "^2.1.2"
    minimist "1.2.0"

ini@1.3.5, ini@~1.3.0:
  version "1.3.5"

json5@^2.1.2: «json5»
  version "2.1.3"
  resolved "https://registry.example/json5/-/json5-2.1.3.tgz#0a1b"

minimist@1.2.0: «pinned minimist»
  version "1.2.0"

minimist@^1.2.0:
  version "1.2.5"

"width-cjs@npm:string-width@^4.2.0": «alias»
  version "4.2.3"
`,
}

export const YARN_BERRY = {
  'package.json': YARN_MANIFEST,
  'yarn.lock': `__metadata:
  version: 8
  cacheKey: 10c0

"@babel/core@npm:^7.0.0, @babel/core@npm:^7.1.0": «babel»
  version: 7.12.3
  resolution: "@babel/core@npm:7.12.3"
  dependencies:
    json5: "npm:latest"
    minimist: "npm:1.2.0"

"ini@npm:1.3.5":
  version: 1.3.5
  resolution: "ini@npm:1.3.5"

"json5@npm:latest": «json5»
  version: 2.1.3
  resolution: "json5@npm:2.1.3"

"minimist@npm:1.2.0": «pinned minimist»
  version: 1.2.0
  resolution: "minimist@npm:1.2.0"

"minimist@npm:^1.2.0":
  version: 1.2.5
  resolution: "minimist@npm:1.2.5"

"shop@workspace:.":
  version: 0.0.0-use.local
  resolution: "shop@workspace:."

"width-cjs@npm:string-width@^4.2.0": «alias»
  version: 4.2.3
  resolution: "string-width@npm:4.2.3"
`,
}

export const MAVEN = {
  'pom.xml': `<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <groupId>com.acme</groupId>
  <artifactId>shop-parent</artifactId>
  <version>2.0.0</version>
  <description><![CDATA[Uses <dependency> tags]]></description>
  <properties>
    <log4j.version>2.12.1</log4j.version>
  </properties>
  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>commons-io</groupId>
        <artifactId>commons-io</artifactId> «managed»
        <version>2.6</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
`,
  'web/pom.xml': `<project>
  <parent><groupId>com.acme</groupId><artifactId>shop-parent</artifactId><version>2.0.0</version></parent>
  <artifactId>web</artifactId>
  <dependencies>
    <!-- <dependency>
      <groupId>dom4j</groupId><artifactId>dom4j</artifactId><version>1.1</version>
    </dependency> -->
    <dependency>
      <groupId>org.springframework</groupId>
      <artifactId>spring-aop</artifactId> «spring»
      <version>4.3.26.RELEASE</version>
      <exclusions>
        <exclusion><groupId>org.apache.logging.log4j</groupId><artifactId>log4j-core</artifactId></exclusion>
        <exclusion><groupId>commons-logging</groupId><artifactId>commons-logging</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-core</artifactId> «log4j»
      <version>\${log4j.version}</version>
    </dependency>
    <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId></dependency>
    <dependency><artifactId>freemarker</artifactId><groupId>org.freemarker</groupId></dependency> «from a BOM»
    <dependency>
      <groupId>\${project.groupId}</groupId>
      <artifactId>core</artifactId> «sibling»
      <version>\${project.version}</version>
    </dependency>
    <dependency><groupId>com.google.zxing</groupId><artifactId>core</artifactId><version>[3.0,3.4)</version></dependency> «range»
  </dependencies>
  <build><plugins><plugin>
    <dependencies>
      <dependency><groupId>org.ow2.asm</groupId><artifactId>asm</artifactId><version>7.3.1</version></dependency>
    </dependencies>
  </plugin></plugins></build>
</project>
`,
}

export const GRADLE = {
  'gradle.properties': `# jacksonVersion=2.15.0
jacksonVersion=2.9.8
`,
  'build.gradle': `buildscript {
  dependencies { classpath 'org.ow2.asm:asm:7.3.1' }
}
ext.log4jVersion = '2.14.1'
repositories { maven { url 'https://repo.example/maven/*' } }
dependencies {
  // implementation 'dom4j:dom4j:1.1'
  /* implementation 'oro:oro:2.0.8'
   */
  testImplementation 'org.yaml:snakeyaml:1.26'
  implementation 'org.yaml:snakeyaml:1.26' «snakeyaml»
  implementation "org.apache.logging.log4j:log4j-core:$log4jVersion" «log4j»
  implementation group: 'commons-io', name: 'commons-io', version: '2.6' «map»
  implementation('org.springframework:spring-web:5.3.+') { «spring»
    exclude group: 'commons-logging', module: 'commons-logging'
  }
}
`,
  'api/build.gradle.kts': `dependencies {
    implementation("com.fasterxml.jackson.core:jackson-databind:\${property("jacksonVersion")}") { «jackson»
        exclude("javax.activation", "activation")
    }
    implementation(libs.guava)
}
`,
  'gradle/libs.versions.toml': `[versions]
guava = "29.0-jre"

[libraries]
guava = { module = "com.google.guava:guava", version.ref = "guava" } «guava»
okio = { group = "com.squareup.okio", name = "okio", version = { strictly = "2.8.0" } } «okio»
gson = "com.google.code.gson:gson:2.8.5" «gson»
`,
  'gradle.lockfile': `# This is a Gradle generated file for dependency locking.
org.springframework:spring-core:5.3.9=compileClasspath,runtimeClasspath «locked»
org.springframework:spring-web:5.3.9=compileClasspath,runtimeClasspath
empty=annotationProcessor
`,
}

export const PIP = {
  'requirements.txt': `-r requirements/base.txt
--index-url https://pypi.example/simple
# urllib3==1.26.4
requests-oauthlib==2.25.0
requests[socks] == 2.25.0 ; python_version >= "3.8" «requests»
PyYAML>=5.1,<5.4  # not yet 6 «yaml»
zope.interface «zope»
numpy==1.21.0 ; python_version < "3.10"
numpy==1.26.0 ; python_version >= "3.10" «numpy»
`,
  'requirements-dev.txt': 'requests==2.25.0\n',
  'requirements/base.in': 'flask~=2.0 «flask»\n',
  'requirements/base.txt': `#
# This file is autogenerated by pip-compile with Python 3.12
#
flask==2.0.1 \\
    --hash=sha256:0a1b
jinja2==3.0.1 \\ «jinja»
    --hash=sha256:2c3d
    # via flask
`,
}

export const POETRY = {
  'pyproject.toml': `[tool.poetry]
name = "shop"
description = """
[tool.poetry.dependencies]
pillow = "8.0.0"
"""

[tool.poetry.dependencies]
python = "^3.10"
Django = "^3.2" «django»
celery = { version = "~5.1", extras = ["redis"] } «celery»

[tool.poetry.group.test.dependencies]
pytest = "*" «pytest»
`,
  'poetry.lock': `[[package]]
name = "django"
version = "3.2.4"
files = [
    {file = "Django-3.2.4.tar.gz", hash = "sha256:0a1b"},
]

[package.dependencies]
sqlparse = ">=0.2.2"

[[package]]
name = "sqlparse" «sqlparse»
version = "0.4.1"
optional = false

[metadata]
lock-version = "2.0"
`,
}

export const UV = {
  'pyproject.toml': `[build-system]
requires = ["setuptools==65.0.0"]

[project]
name = "shop"
keywords = ["idna"]
dependencies = [
  # "pillow==8.0.0",
  "httpx[http2]>=0.23", «httpx»
  'typing_extensions', «typing»
]

[dependency-groups]
dev = [{ include-group = "lint" }, "pytest>=7"] «pytest»
`,
  'uv.lock': `version = 1
requires-python = ">=3.12"

[[package]]
name = "httpx"
version = "0.23.0"
source = { registry = "https://pypi.example/simple" }
dependencies = [
    { name = "idna" },
]

[[package]]
name = "idna" «idna»
version = "3.4"
sdist = { url = "https://files.example/idna-3.4.tar.gz", size = 183077, upload-time = 2022-09-14T00:24:27Z }
`,
}

export const GO = {
  'go.mod': `module example.com/shop

go 1.22

require github.com/BurntSushi/toml v1.2.0 «single»

require (
	// github.com/gorilla/mux v1.8.0
	github.com/go-chi/chi v4.1.2+incompatible «chi»
	github.com/go-chi/chi/v5 v5.0.7 «chi 5»
	golang.org/x/net v0.0.0-20210405180319-a5a99cb37ef4 // indirect «net»
	gopkg.in/yaml.v2 v2.2.2
)

exclude (
	golang.org/x/crypto v0.1.0
)

replace gopkg.in/yaml.v2 => gopkg.in/yaml.v2 v2.2.8 «replacement»
`,
  'go.sum': `golang.org/x/net v0.0.0-20210405180319-a5a99cb37ef4 h1:AAAA=
golang.org/x/text v0.3.0/go.mod h1:BBBB=
golang.org/x/text v0.3.6 h1:CCCC= «text»
golang.org/x/text v0.3.6/go.mod h1:DDDD=
`,
}

export const CARGO = {
  'Cargo.toml': `[workspace]
members = ["crates/*"]

[workspace.dependencies]
tokio = { version = "1.8", features = ["full"] } «workspace»
`,
  'crates/shop/Cargo.toml': `[package]
name = "shop"

[features]
smallvec = []

[dependencies]
# chrono = "0.4"
tokio.workspace = true
time = "0.3" «time»
json = { package = "serde_json", version = "1" } «renamed»

[dependencies.regex] «table»
version = "=1.5.4"

[target.'cfg(unix)'.dependencies]
nix = "0.20" «target»
`,
  'Cargo.lock': `version = 3

[[package]]
name = "shop"
version = "0.1.0"
dependencies = [
 "smallvec",
 "time 0.3.9",
]

[[package]]
name = "smallvec" «smallvec»
version = "1.6.0"

[[package]]
name = "time" «older time»
version = "0.1.43"

[[package]]
name = "time"
version = "0.3.9"

[[package]]
name = "tokio"
version = "1.8.1"
`,
}

export const NUGET = {
  'Directory.Packages.props': `<Project>
  <PropertyGroup><SerilogVersion>2.10.0</SerilogVersion></PropertyGroup>
  <ItemGroup>
    <PackageVersion Include="Serilog" Version="$(serilogversion)" /> «central»
  </ItemGroup>
</Project>
`,
  'src/Shop/Shop.csproj': `<Project Sdk="Microsoft.NET.Sdk">
  <ItemGroup Condition="'$(Major)' > '1'">
    <!-- <PackageReference Include="log4net" Version="2.0.8" /> -->
    <PackageReference Remove="NLog" />
    <PackageReference Include="Newtonsoft.Json.Bson" Version="12.0.1" />
    <PackageReference Version="12.0.1"
                      Include="Newtonsoft.Json" /> «json»
    <PackageReference Include="Npgsql"> «element»
      <Version>6.0.*</Version>
    </PackageReference>
    <PackageReference Include="Serilog" />
  </ItemGroup>
</Project>
`,
  'src/Shop/packages.lock.json': `{
  "version": 2,
  "dependencies": {
    "net8.0": {
      "Npgsql": { "type": "Direct", "resolved": "6.0.3", "dependencies": { "System.Text.Json": "6.0.0" } },
      "System.Text.Json": { «transitive»
        "type": "Transitive",
        "resolved": "6.0.0"
      }
    }
  }
}
`,
  'src/Legacy/packages.config': `<?xml version="1.0" encoding="utf-8"?>
<packages>
  <package id="jQuery" version="1.10.2" targetFramework="net48" /> «config»
</packages>
`,
}

export const BUNDLER = {
  Gemfile: `source "https://gems.example"
# gem "devise"
=begin
gem "sinatra"
=end
gem "rails-html-sanitizer"
gem "rails", "~> 6.1.3", ">= 6.1.3.1" «rails»
gem 'puma', require: 'puma/server' «puma»
`,
  'shop.gemspec': `Gem::Specification.new do |spec|
  spec.add_dependency("faraday".freeze, ["< 2"]) «gemspec»
end
`,
  'Gemfile.lock': `GEM
  remote: https://gems.example/
  specs:
    actionpack (6.1.3.1)
      rack (2.2.3)
    nokogiri (1.11.1-x86_64-linux) «nokogiri»
    puma (5.2.2)
    rack (2.2.3) «rack»
    rails (6.1.3.1)

DEPENDENCIES
  rails (~> 6.1.3, >= 6.1.3.1)
`,
}
