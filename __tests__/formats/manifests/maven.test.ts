import { describe } from '@jest/globals'
import { testPlaces } from '../../support/repository.js'
import { GRADLE, MAVEN } from './projects.js'

describe('Maven', () => {
  testPlaces(MAVEN, [
    ["a version from the parent's property", 'pkg:maven/org.apache.logging.log4j/log4j-core@2.12.1', 'log4j'],
    ['another version', 'pkg:maven/org.apache.logging.log4j/log4j-core@2.17.1', null],
    ['another group', 'pkg:maven/org.example/log4j-core@2.12.1', null],
    ['the start of a name', 'pkg:maven/org.apache.logging.log4j/log4j@2.12.1', null],
    ['the line that sets the version', 'pkg:maven/commons-io/commons-io@2.6', 'managed'],
    ['not the managed version', 'pkg:maven/commons-io/commons-io@2.11.0', null],
    ['a version from outside, and other letter case', 'pkg:maven/org.freemarker/FreeMarker@2.3.30', 'from a BOM'],
    ["the project's own coordinates", 'pkg:maven/com.acme/core@2.0.0', 'sibling'],
    ['within a range', 'pkg:maven/com.google.zxing/core@3.3.3', 'range'],
    ['beyond a range', 'pkg:maven/com.google.zxing/core@3.4', null],
    ['a qualifier', 'pkg:maven/org.springframework/spring-aop@4.3.26.RELEASE?artifact_tag=jar', 'spring'],
    ['no group', 'pkg:maven/spring-aop@4.3.26.RELEASE', 'spring'],
    ['no group, and a name that two groups use', 'pkg:maven/core@2.0.0', null],
    ['a comment', 'pkg:maven/dom4j/dom4j@1.1', null],
    ['an exclusion', 'pkg:maven/commons-logging/commons-logging@1.2', null],
    ["a plugin's dependency", 'pkg:maven/org.ow2.asm/asm@7.3.1', null],
  ])
})

describe('Gradle', () => {
  testPlaces(GRADLE, [
    ['the product before its tests', 'pkg:maven/org.yaml/snakeyaml@1.26', 'snakeyaml'],
    ['a variable', 'pkg:maven/org.apache.logging.log4j/log4j-core@2.14.1', 'log4j'],
    ['not the value of the variable', 'pkg:maven/org.apache.logging.log4j/log4j-core@2.17.1', null],
    ['named arguments', 'pkg:maven/commons-io/commons-io@2.6', 'map'],
    ['the script wins over the lock file', 'pkg:maven/org.springframework/spring-web@5.3.9', 'spring'],
    ['an indirect dependency', 'pkg:maven/org.springframework/spring-core@5.3.9', 'locked'],
    ['Kotlin with a property', 'pkg:maven/com.fasterxml.jackson.core/jackson-databind@2.9.8', 'jackson'],
    ['a property in a comment', 'pkg:maven/com.fasterxml.jackson.core/jackson-databind@2.15.0', null],
    ['a catalog with a reference', 'pkg:maven/com.google.guava/guava@29.0-jre', 'guava'],
    ['not the version referred to', 'pkg:maven/com.google.guava/guava@32.0.0-jre', null],
    ['a catalog with a rich version', 'pkg:maven/com.squareup.okio/okio@2.8.0', 'okio'],
    ['a catalog with coordinates', 'pkg:maven/com.google.code.gson/gson@2.8.5', 'gson'],
    ['a line comment', 'pkg:maven/dom4j/dom4j@1.1', null],
    ['a block comment', 'pkg:maven/oro/oro@2.0.8', null],
    ['an exclusion', 'pkg:maven/commons-logging/commons-logging@1.2', null],
    ['an exclusion in Kotlin', 'pkg:maven/javax.activation/activation@1.1', null],
    ["the build's own class path", 'pkg:maven/org.ow2.asm/asm@7.3.1', null],
  ])
})
